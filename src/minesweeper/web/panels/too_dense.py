"""Offers a choice when no no-guess layout was found."""

from minesweeper.app.play.commands import PlayCommands
from minesweeper.app.play.controller import Controller
from minesweeper.solver.errors import TooDenseError
from minesweeper.text.play import fewer_mines
from minesweeper.text.refusals import explain
from minesweeper.web.dom import by_id, open_dialog
from minesweeper.web.input.buttons import Buttons


class TooDensePanel:
    def __init__(self, buttons: Buttons, controller: Controller, commands: PlayCommands) -> None:
        self._buttons = buttons
        self._commands = commands
        controller.too_dense.connect(self._ask)

    def _ask(self, error: TooDenseError, cell: int) -> None:
        by_id("dense-text").textContent = explain(error)
        by_id("dense-fewer").textContent = fewer_mines(error.fewer)
        self._buttons.bind("dense-fewer", lambda: self._commands.deal_fewer(error.fewer, cell))
        self._buttons.bind("dense-ordinary", lambda: self._commands.deal_ordinary(cell))
        open_dialog("dense-dialog")
