"""What the tools draw over the cells."""

from minesweeper.app.signals import Signal
from minesweeper.app.stage.view import BoardView
from minesweeper.text.captions import Mark


class MarkLayer:
    """It is wiped when another match or scene shows."""

    def __init__(self, view: BoardView) -> None:
        self.marks: dict[int, Mark] = {}
        self.hinted: int | None = None  # One of the marked cells.
        self.changed: Signal[()] = Signal()
        view.leaving.connect(self.clear)

    def show(self, marks: dict[int, Mark], hinted: int | None = None) -> None:
        self.marks, self.hinted = marks, hinted
        self.changed.emit()

    def clear(self) -> None:
        if self.marks:
            self.show({})
