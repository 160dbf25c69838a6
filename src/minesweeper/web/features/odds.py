"""Odds: the chance of a mine on every hidden cell, following each move."""

from __future__ import annotations

from minesweeper.rules.words import percent
from minesweeper.solver.odds import find_odds
from minesweeper.web.dom import by_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.rules.errors import InputError
    from minesweeper.rules.position import Position
    from minesweeper.rules.work import Work
    from minesweeper.web.page import Page

_WORKING = "Working out the odds"
_CELLS_PER_SLICE = 500
_SMALLEST = 0.000001  # In `data-odds` too, only a certainty is 0 or 1.
_HEAT_STEPS = (0.25, 0.45, 0.65, 0.85)
_ATTRIBUTES = ("data-odds", "data-percent", "data-heat")


class Feature:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._on = False
        self._written: list[float | None] = []
        self._written_for: list[int] = []  # The clues; flags do not change the odds.
        page.stage.on_leave.append(self._switch_off)
        page.stage.on_change.append(self._update)
        page.jobs.on_cancel.append(self._switch_off)

    def toggle(self) -> None:
        scene = self._page.stage.scene
        if self._on:
            self._switch_off()
        elif "help" in scene.reading().abilities:
            scene.take_help()
            self._set_on(True)
            self._page.messages.add("Each hidden cell shows its chance of a mine, in percent.")
            self._update()

    def _set_on(self, on: bool) -> None:
        self._on = on
        by_id("odds").setAttribute("aria-pressed", "true" if on else "false")

    def _switch_off(self) -> None:
        self._set_on(False)
        self._page.jobs.drop(_WORKING)
        self._erase()

    def _update(self) -> None:
        scene = self._page.stage.scene
        if not self._on:
            return
        if "help" not in scene.reading().abilities:
            self._erase()
            return
        position = scene.position()
        if position.clues != self._written_for:
            self._written_for = []
            self._page.grid.table.setAttribute("data-stale", "")
            self._page.jobs.start(_WORKING, self._draw(position), self._drawn, self._failed)

    def _draw(self, position: Position) -> Work[Position]:
        odds = yield from find_odds(position)
        area = position.board.area
        self._written = self._written or [None] * area
        for start in range(0, area, _CELLS_PER_SLICE):
            yield start / area
            for cell in range(start, min(area, start + _CELLS_PER_SLICE)):
                chance = odds.chances[cell]
                if chance != self._written[cell]:
                    self._write(cell, chance)
        return position

    def _drawn(self, position: Position) -> None:
        self._written_for = position.clues
        self._page.grid.table.removeAttribute("data-stale")

    def _failed(self, error: InputError) -> None:
        self._erase()
        self._page.messages.refuse(error)

    def _erase(self) -> None:
        self._written_for = []
        for cell in range(len(self._written)):
            if self._written[cell] is not None:
                self._write(cell, None)
        self._written = []

    def _write(self, cell: int, chance: float | None) -> None:
        grid = self._page.grid
        element = grid.element(cell)
        self._written[cell] = chance
        if chance is None:
            for name in _ATTRIBUTES:
                element.removeAttribute(name)
            grid.note(cell, "odds", "")
            return
        shown = chance if chance in (0, 1) else min(max(chance, _SMALLEST), 1 - _SMALLEST)
        heat = "safe" if chance == 0 else "mine" if chance == 1 else str(_heat(chance))
        element.setAttribute("data-odds", f"{shown:.7f}")
        element.setAttribute("data-percent", percent(chance))
        element.setAttribute("data-heat", heat)
        grid.note(cell, "odds", f"{percent(chance)}% chance of a mine")


def _heat(chance: float) -> int:
    return len([step for step in _HEAT_STEPS if chance >= step])
