"""What a click, a tap or a key on a cell means."""

from minesweeper.app.board.looks import NUMBERS
from minesweeper.app.board.view import BoardView
from minesweeper.app.signals import Signal
from minesweeper.rules.move import MoveKind


class BoardInput:
    def __init__(self, view: BoardView) -> None:
        self.flag_mode = False  # On a touch screen: a tap flags, and a hold digs.
        self.flag_mode_changed: Signal[()] = Signal()
        self._view = view

    def is_open(self, cell: int) -> bool:
        """As far as the player can see."""
        return self._view.looks[cell] in NUMBERS

    def click(self, cell: int) -> None:
        self.move("chord" if self.is_open(cell) else "reveal", cell)

    def tap(self, cell: int) -> None:
        self._touch(cell, flag=self.flag_mode)

    def hold(self, cell: int) -> None:
        self._touch(cell, flag=not self.flag_mode)

    def move(self, kind: MoveKind, cell: int) -> None:
        view = self._view
        if view.scene.looks([cell])[0] != view.looks[cell]:
            view.paint([cell])  # The player aimed at what the ripple had yet to show.
        else:
            view.scene.move(kind, cell)

    def pressed_by(self, kind: MoveKind, cell: int) -> list[int]:
        """The cells that sink while the button for this move is held."""
        if not self._view.scene.takes_moves():
            return []
        chording = kind == "chord" or self.is_open(cell)
        return [cell, *self._view.board.neighbours(cell)] if chording else [cell]

    def toggle_flag_mode(self) -> None:
        self.flag_mode = not self.flag_mode
        self.flag_mode_changed.emit()

    def _touch(self, cell: int, flag: bool) -> None:
        if flag and not self.is_open(cell):
            self.move("flag", cell)
        else:
            self.click(cell)
