"""Puts a game on the board: a new one, the address's, one from a file, or another tab's."""

from __future__ import annotations

from collections.abc import Callable

from browser import document, window

from minesweeper.base.errors import InputError
from minesweeper.rules.options import Options
from minesweeper.session.save import Save
from minesweeper.session.slot import Slot
from minesweeper.text.names import describe
from minesweeper.text.refusals import explain
from minesweeper.web.page import Page
from minesweeper.web.storage import WebStorage, current_address, show_address


class Games:
    def __init__(self, page: Page) -> None:
        self.on_present: list[Callable[[], None]] = []
        self._page = page
        self._keeper = page.keeper
        self._tab = WebStorage(this_tab_only=True)
        window.addEventListener("hashchange", lambda _: self._follow_address())
        window.addEventListener("storage", lambda _: self._follow_other_tab())
        document.addEventListener("visibilitychange", lambda _: self._follow_visibility())
        page.status.on_tick.append(lambda: page.keeper.store_clock(paused=False))

    def start_up(self) -> None:
        keeper, own = self._keeper, self._tab.get("game")
        try:
            keeper.visit(current_address(), own)
        except InputError as error:
            keeper.visit(keeper.shelf.address_of(own), own)
            self._page.messages.warn(explain(error))
        self._present(mention_others=keeper.slot.name != own and keeper.slot.address != "")

    def new(self, options: Options | None = None) -> None:
        self._page.messages.clear()
        self._keeper.new_game(options or self._keeper.options)
        self._present()
        self._page.messages.announce(f"New game: {describe(self._keeper.options)}.")

    def reconfigure(self, options: Options) -> None:
        self._page.messages.clear()
        if self._page.stage.scene is self._page.play and self._keeper.reconfigure(options):
            self._present()
        else:
            self._keeper.choose(options)
            self._page.messages.say(f"Your next game will be: {describe(options)}.")

    def add(self, save: Save, replace: bool = False) -> None:
        """Unless it is replaced, a game in progress is kept."""
        self._page.messages.clear()
        kept = self._keeper.slot.in_progress and not replace
        if replace:
            self._keeper.replace(save, "")
        else:
            self._keeper.add(save)
        self._present(mention_others=kept)

    def resume(self, slot: Slot) -> None:
        self._page.messages.clear()
        if self._keeper.resume(slot):
            self._present()

    def way_back(self) -> None:
        for slot in self._keeper.put_aside()[:1]:
            self.resume(slot)

    def come_back(self) -> None:
        """From another scene, to the game in play."""
        self._page.messages.clear()
        self._keeper.follow_other_tab()
        self._keeper.session.pause(False)
        self._present()
        self._page.grid.focus(self._page.grid.cursor)

    def _present(self, mention_others: bool = False) -> None:
        page, keeper = self._page, self._keeper
        if document.hidden:
            keeper.session.pause(True)
        self._tab.set("game", keeper.slot.name)
        show_address(keeper.slot.address)
        page.stage.show(page.play)
        for listener in self.on_present:
            listener()
        save = keeper.session.save
        if save.recording.start is not None and not keeper.session.game.over:
            page.grid.scroll_to(save.recording.start)
            if not save.recording.moves:
                page.messages.say("The cell with the dot is a safe start.")
        page.play.say_result()
        if mention_others and keeper.put_aside():
            page.messages.offer_way_back()

    def _follow_address(self) -> None:
        keeper, address = self._keeper, current_address()
        if address == keeper.slot.address:
            return
        self._page.messages.clear()
        was_in_progress = keeper.slot.in_progress
        try:
            keeper.visit(address, None)
        except InputError as error:
            show_address(keeper.slot.address)
            self._page.messages.refuse(error)
        else:
            self._present(mention_others=was_in_progress)

    def _follow_other_tab(self) -> None:
        watching = self._page.stage.scene is self._page.play and not document.hidden
        if watching and self._keeper.follow_other_tab():
            self._page.messages.clear()
            self._present()

    def _follow_visibility(self) -> None:
        if document.hidden:
            self._page.play.set_paused(True, remember=False)
        else:
            self._follow_other_tab()
