"""The marks that hints and reviews draw on cells. Each differs in shape, not just in colour."""

from __future__ import annotations

from minesweeper.solver.proof import CLEAR, MINE, TARGET
from minesweeper.web.grid import Grid

AREA, PLAYED, WRONG = "area", "played", "wrong"
_SPOKEN = {
    AREA: "look here",
    PLAYED: "the move played",
    WRONG: "proven wrong",
    MINE: "marked mine",
    CLEAR: "supposed safe",
    TARGET: "starred",
}


class Marks:
    """One layer of marks, drawn by the styles from the attribute `data-<layer>`."""

    def __init__(self, grid: Grid, layer: str) -> None:
        self._grid = grid
        self._layer = layer
        self._marks: dict[int, str] = {}

    def set(self, marks: dict[int, str]) -> None:
        grid, attribute = self._grid, f"data-{self._layer}"
        for cell, mark in self._marks.items():
            grid.element(cell).removeAttribute(attribute)
            grid.note(cell, self._layer, "")
            if mark == TARGET:
                grid.element(cell).setAttribute("class", grid.painted[cell])
        for cell, mark in marks.items():
            grid.element(cell).setAttribute(attribute, mark)
            grid.note(cell, self._layer, _SPOKEN.get(mark, mark))
            if mark == TARGET:
                grid.element(cell).setAttribute("class", f"{grid.painted[cell]} hinted")
        self._marks = marks
