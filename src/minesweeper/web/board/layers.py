"""Turns the tools' layers into overlays on the grid. The styles draw them from their attributes."""

from typing import Literal

from minesweeper.app.tools.finished import FinishedNumbers
from minesweeper.app.tools.layers import MarkLayer, OddsLayer
from minesweeper.app.tools.odds import OddsTool
from minesweeper.text.captions import Mark, spoken_mark
from minesweeper.text.tools import chance_on_cell, spoken_chance
from minesweeper.web.board.grid import Grid, Overlay
from minesweeper.web.dom import by_id, set_aria

_FINISHED = Overlay([("data-finished", "")])
_PICTURED: tuple[Mark, ...] = ("striped", "ticked", "mine", "safe", "starred")
_SMALLEST = 0.000001  # In `data-odds` too, only a certainty is 0 or 1.
_HEAT_STEPS = (0.25, 0.45, 0.65, 0.85)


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


class OddsPainter:
    def __init__(self, grid: Grid, layer: OddsLayer, tool: OddsTool) -> None:
        self._grid = grid
        self._layer = layer
        layer.drawn.connect(self._paint)
        layer.erased.connect(lambda: grid.clear("odds"))
        layer.staleness_changed.connect(self._show_staleness)
        tool.switched.connect(lambda: set_aria(by_id("odds"), "pressed", tool.on))

    def _paint(self, cells: list[int]) -> None:
        chance, overlay = None, None
        for cell in cells:
            if self._layer.chances[cell] != chance:  # Most cells share theirs; formatting is slow.
                chance = self._layer.chances[cell]
                overlay = None if chance is None else _overlay(chance)
            self._grid.draw("odds", cell, overlay)

    def _show_staleness(self) -> None:
        self._grid.table.toggleAttribute("data-stale", self._layer.stale)


class FinishedPainter:
    def __init__(self, grid: Grid, numbers: FinishedNumbers) -> None:
        self._grid = grid
        self._numbers = numbers
        self._paint(list(numbers.cells))
        numbers.changed.connect(self._paint)

    def _paint(self, cells: list[int]) -> None:
        for cell in cells:
            self._grid.draw("finished", cell, _FINISHED if cell in self._numbers.cells else None)


def _overlay(chance: float) -> Overlay:
    if chance in (0, 1):
        exact, heat = chance, "mine" if chance else "safe"
    else:
        exact = min(max(chance, _SMALLEST), 1 - _SMALLEST)
        heat = str(len([step for step in _HEAT_STEPS if chance >= step]))
    attributes = [
        ("data-odds", f"{exact:.7f}"),
        ("data-percent", chance_on_cell(chance)),
        ("data-heat", heat),
    ]
    return Overlay(attributes, spoken_chance(chance))
