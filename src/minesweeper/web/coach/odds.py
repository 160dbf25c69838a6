"""Draws the odds on the cells."""

from minesweeper.app.coach.odds import OddsDisplay
from minesweeper.text.odds import chance_on_cell, spoken_chance
from minesweeper.web.dom import by_id, set_aria
from minesweeper.web.stage.grid import Grid, Overlay

_SMALLEST = 0.000001  # In `data-odds` too, only a certainty is 0 or 1.
_HEAT_STEPS = (0.25, 0.45, 0.65, 0.85)


class OddsPainter:
    def __init__(self, grid: Grid, odds: OddsDisplay) -> None:
        self._grid = grid
        self._odds = odds
        odds.drawn.connect(self._paint)
        odds.erased.connect(lambda: grid.clear("odds"))
        odds.changed.connect(self._show_state)

    def _paint(self, cells: list[int]) -> None:
        chance, overlay = None, None
        for cell in cells:
            if self._odds.chances[cell] != chance:  # Most cells share theirs; formatting is slow.
                chance = self._odds.chances[cell]
                overlay = None if chance is None else _overlay(chance)
            self._grid.draw("odds", cell, overlay)

    def _show_state(self) -> None:
        set_aria(by_id("odds"), "pressed", self._odds.on)
        self._grid.table.toggleAttribute("data-stale", self._odds.stale)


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
