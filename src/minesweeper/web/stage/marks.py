"""Turns marks and dimmed numbers into overlays on the grid. The styles draw them."""

from typing import Literal

from minesweeper.app.stage.finished_numbers import FinishedNumbers
from minesweeper.app.stage.marks import MarkLayer
from minesweeper.text.captions import Mark, spoken_mark
from minesweeper.web.stage.grid import Grid, Overlay

_FINISHED = Overlay([("data-finished", "")])
_PICTURED: tuple[Mark, ...] = ("striped", "ticked", "mine", "safe", "starred")


class MarkPainter:
    def __init__(self, grid: Grid, name: Literal["mark", "move"], layer: MarkLayer) -> None:
        self._grid = grid
        self._name: Literal["mark", "move"] = name
        self._layer = layer
        layer.changed.connect(self._paint)

    def _paint(self) -> None:
        self._grid.clear(self._name)
        for cell, mark in self._layer.marks.items():
            added_class = "hinted" if cell == self._layer.hinted else ""
            attributes: list[tuple[str, str]] = [(f"data-{self._name}", mark)]
            if mark in _PICTURED:
                attributes.append(("data-pictured", ""))
            self._grid.draw(self._name, cell, Overlay(attributes, spoken_mark(mark), added_class))


class FinishedPainter:
    def __init__(self, grid: Grid, numbers: FinishedNumbers) -> None:
        self._grid = grid
        self._numbers = numbers
        self._paint(list(numbers.cells))
        numbers.changed.connect(self._paint)

    def _paint(self, cells: list[int]) -> None:
        for cell in cells:
            self._grid.draw("finished", cell, _FINISHED if cell in self._numbers.cells else None)
