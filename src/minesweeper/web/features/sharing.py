"""Save, Export, Share and Play again: things done with the layout of the game in play."""

from __future__ import annotations

from browser import window

from minesweeper.base.errors import InputError
from minesweeper.formats.address import write_address
from minesweeper.formats.boards.tatham import write_id
from minesweeper.formats.documents import parse
from minesweeper.formats.files import write_file
from minesweeper.formats.save import read_save
from minesweeper.session import beginnings
from minesweeper.session.save import write_save
from minesweeper.web.dialogs import close_dialogs, open_dialog
from minesweeper.web.dom import by_id
from minesweeper.web.page import Page
from minesweeper.web.storage import link_to
from minesweeper.web.transfer import download


class Feature:
    def __init__(self, page: Page) -> None:
        self._page = page

    def save(self) -> None:
        self._download("json")

    def export(self) -> None:
        self._download(by_id("export-format").value)

    def share(self) -> None:
        close_dialogs()
        save = self._page.play.session.save
        dealt = save.seed is None
        link = link_to(write_address(save.options, write_id(save.recording) if dealt else None))
        copied = (
            f"Copied a link to {'this board' if dealt else 'this size: no mines are laid yet'}."
        )

        def show_link(_: object) -> None:
            by_id("share-link").value = link
            open_dialog("share-dialog")

        if hasattr(window.navigator, "clipboard"):
            promise = window.navigator.clipboard.writeText(link)
            promise.then(lambda _: self._page.messages.say(copied), show_link)
        else:
            show_link(None)

    def again(self) -> None:
        close_dialogs()
        self._page.games.add(beginnings.from_move(self._page.play.session.save, 0), replace=True)

    def _download(self, extension: str) -> None:
        close_dialogs()
        save = self._page.play.session.snapshot()
        name = f"minesweeper-{str(save.options.size).replace('/', '-')}.{extension}"
        try:
            download(name, write_file(read_save(parse(write_save(save))), name))
        except InputError as error:
            self._page.messages.refuse(error)
        else:
            self._page.messages.say(f"Saved as {name}.")
