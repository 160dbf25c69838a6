"""Offers a choice when no no-guess layout was found."""

from __future__ import annotations

from dataclasses import replace

from minesweeper.rules.options import Options
from minesweeper.rules.size import Size
from minesweeper.rules.words import counted
from minesweeper.solver.errors import TooDenseError
from minesweeper.text.refusals import explain
from minesweeper.web.dialogs import close_dialogs, open_dialog
from minesweeper.web.dom import by_id
from minesweeper.web.page import Page


class Feature:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._fewer = 0
        self._cell = 0

    def ask(self, error: TooDenseError, cell: int) -> None:
        self._fewer, self._cell = error.fewer, cell
        self._page.messages.refuse(error)
        by_id("dense-text").textContent = explain(error)
        by_id("dense-fewer").textContent = f"No-guess with {counted(error.fewer, 'mine')}"
        open_dialog("dense-dialog")

    def ordinary(self) -> None:
        options = self._page.play.session.save.options
        self._play(replace(options, no_guess=False))

    def fewer(self) -> None:
        options = self._page.play.session.save.options
        self._play(options.resized(Size(options.size.width, options.size.height, self._fewer)))

    def _play(self, options: Options) -> None:
        close_dialogs()
        self._page.games.reconfigure(options)
        self._page.play.move("reveal", self._cell)
