"""The Menu and Help dialogs."""

from __future__ import annotations

from minesweeper.formats.documents import write_document
from minesweeper.rules.words import counted
from minesweeper.session.slot import Slot
from minesweeper.session.store import KEPT
from minesweeper.text.names import describe
from minesweeper.web.dialogs import close_dialogs, open_dialog
from minesweeper.web.dom import add, by_id, find_all, show
from minesweeper.web.page import Page
from minesweeper.web.transfer import download


class Feature:
    def __init__(self, page: Page) -> None:
        self._page = page

    def open(self) -> None:
        self._list_games()
        show(by_id("kept"), len(self._page.store.names(KEPT)) > 0)
        open_dialog("menu-dialog")

    def help(self) -> None:
        keys = by_id("help-keys")
        keys.textContent = ""
        for button in find_all("[aria-keyshortcuts]"):
            row = add(keys, "div")
            key = button.getAttribute("aria-keyshortcuts").split()[0]
            add(add(row, "dt"), "kbd", key.replace("Control", "Ctrl").replace("Plus", "+"))
            named = button.matches("[aria-label]")
            add(row, "dd", button.getAttribute("aria-label") if named else button.textContent)
        open_dialog("help-dialog")

    def download_kept(self) -> None:
        store = self._page.store
        values = [[key, store.text(key)] for key in store.names(KEPT)]
        download("minesweeper-kept.json", write_document("kept", {"values": values}).encode())

    def _list_games(self) -> None:
        by_id("aside-list").textContent = ""
        for slot in self._page.keeper.put_aside():
            self._list_game(slot)
        show(by_id("aside"), len(find_all("#aside-list li")) > 0)

    def _list_game(self, slot: Slot) -> None:
        stored = self._page.keeper.shelf.read(slot)
        if stored is None:
            return

        def resume(_: object) -> None:
            close_dialogs()
            self._page.games.resume(slot)

        def discard(_: object) -> None:
            self._page.keeper.discard(slot)
            self.open()

        save, row = stored[0], add(by_id("aside-list"), "li")
        add(row, "span", f"{describe(save.options)}, {counted(len(save.recording.moves), 'move')}")
        add(row, "button", "Resume").addEventListener("click", resume)
        add(row, "button", "Discard").addEventListener("click", discard)
