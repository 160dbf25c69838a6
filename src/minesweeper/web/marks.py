"""The marks that hints and reviews draw on cells. Each differs in shape, not just in colour."""

from __future__ import annotations

from minesweeper.text.captions import Mark, spoken_mark
from minesweeper.web.grid import Grid


class Marks:
    """One layer of marks, drawn by the styles from the attribute `data-<layer>`."""

    def __init__(self, grid: Grid, layer: str) -> None:
        self._grid = grid
        self._layer = layer
        self._marks: dict[int, Mark] = {}

    def set(self, marks: dict[int, Mark]) -> None:
        grid, attribute = self._grid, f"data-{self._layer}"
        for cell, mark in self._marks.items():
            grid.element(cell).removeAttribute(attribute)
            grid.note(cell, self._layer, "")
            if mark == "starred":
                grid.element(cell).setAttribute("class", grid.painted[cell])
        for cell, mark in marks.items():
            grid.element(cell).setAttribute(attribute, mark)
            grid.note(cell, self._layer, spoken_mark(mark))
            if mark == "starred":
                grid.element(cell).setAttribute("class", f"{grid.painted[cell]} hinted")
        self._marks = marks
