"""Open: a save or a board is played, a replay is reviewed, a position is studied."""

from __future__ import annotations

from browser import File

from minesweeper.base.errors import InputError
from minesweeper.formats import save as files
from minesweeper.formats.documents import parse
from minesweeper.formats.files import Content, read_file, read_text
from minesweeper.rules.position import Position
from minesweeper.session import beginnings
from minesweeper.session.save import Save, read_save
from minesweeper.text.refusals import explain
from minesweeper.web.dialogs import close_dialogs, open_dialog
from minesweeper.web.dom import by_id
from minesweeper.web.page import Page
from minesweeper.web.transfer import upload


class Feature:
    def __init__(self, page: Page) -> None:
        self._page = page

    def file(self, file: File) -> None:
        close_dialogs()
        upload(
            file, lambda data: self._use(read_file(data, file.name)), self._page.messages.complain
        )

    def text(self, text: str) -> None:
        close_dialogs()
        try:
            self._use(read_text(text))
        except InputError as error:
            self._page.messages.complain(f"Cannot open that text. {explain(error)}")

    def ask_for_text(self) -> None:
        open_dialog("paste-dialog")

    def typed(self) -> None:
        self.text(by_id("paste-text").value)

    def _use(self, content: Content) -> None:
        page = self._page
        if isinstance(content, Position):
            page.commands.run("study.show", content)
        elif isinstance(content, files.Save):
            page.games.add(beginnings.from_file(read_save(parse(files.write_save(content)))))
        elif content.moves:
            page.commands.run("review.show", Save(content))
        else:
            page.games.add(beginnings.from_board(content, page.keeper.options.by_validate))
