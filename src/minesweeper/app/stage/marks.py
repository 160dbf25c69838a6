"""Marks that are drawn over cells, such as the circle round a clue."""

from minesweeper.app.signals import Signal
from minesweeper.text.captions import Mark


class MarkLayer:
    def __init__(self) -> None:
        self.marks: dict[int, Mark] = {}
        self.hinted: int | None = None  # One of the marked cells.
        self.changed: Signal[()] = Signal()

    def show(self, marks: dict[int, Mark], hinted: int | None = None) -> None:
        self.marks, self.hinted = marks, hinted
        self.changed.emit()

    def clear(self) -> None:
        if self.marks:
            self.show({})
