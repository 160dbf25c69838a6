"""Odds: the chance of a mine on every hidden cell, following each move."""

from __future__ import annotations

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.rules.position import Position
from minesweeper.rules.words import percent
from minesweeper.solver.odds import find_odds
from minesweeper.web.dom import by_id
from minesweeper.web.grid import Grid
from minesweeper.web.page import Page

_WORKING = "Working out the odds"
_CELLS_PER_SLICE = 500
_SMALLEST = 0.000001  # In `data-odds` too, only a certainty is 0 or 1.
_HEAT_STEPS = (0.25, 0.45, 0.65, 0.85)
_ERASED_ONE_BY_ONE = 2500  # Cells. On a larger board, making the cells anew is far quicker.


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
            self._page.stage.changed([])  # A hint's marks may have gone with the odds.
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
        if position.shown != self._written_for:
            self._written_for = []
            self._page.grid.table.setAttribute("data-stale", "")
            self._page.jobs.start(_WORKING, self._draw(position), self._drawn, self._failed)

    def _draw(self, position: Position) -> Task[Position]:
        odds = yield from find_odds(position)
        area, label = position.board.area, _Label(0)
        self._written = self._written or [None] * area
        for start in range(0, area, _CELLS_PER_SLICE):
            yield start / area
            for cell in range(start, min(area, start + _CELLS_PER_SLICE)):
                chance = odds.chances[cell]
                if chance != self._written[cell]:
                    if chance is not None and chance != label.chance:
                        label = _Label(chance)
                    self._written[cell] = chance
                    _write(self._page.grid, cell, None if chance is None else label)
        return position

    def _drawn(self, position: Position) -> None:
        self._written_for = position.shown
        self._page.grid.table.removeAttribute("data-stale")

    def _failed(self, error: InputError) -> None:
        self._erase()
        self._page.messages.refuse(error)

    def _erase(self) -> None:
        written, grid = self._written, self._page.grid
        self._written, self._written_for = [], []
        if len(written) > _ERASED_ONE_BY_ONE:
            grid.rebuild()
            return
        for cell in range(len(written)):
            if written[cell] is not None:
                _write(grid, cell, None)


class _Label:
    """The texts for one chance. Most cells share theirs, and formatting is slow."""

    def __init__(self, chance: float) -> None:
        self.chance = chance
        certain = chance in (0, 1)
        self.exact = f"{chance if certain else min(max(chance, _SMALLEST), 1 - _SMALLEST):.7f}"
        self.percent = percent(chance)
        self.spoken = f"{self.percent}% chance of a mine"
        step = len([step for step in _HEAT_STEPS if chance >= step])
        self.heat = ("mine" if chance else "safe") if certain else str(step)


def _write(grid: Grid, cell: int, label: _Label | None) -> None:
    element = grid.element(cell)
    if label is None:
        for name in ("data-odds", "data-percent", "data-heat"):
            element.removeAttribute(name)
    else:
        set_attribute = element.setAttribute
        set_attribute("data-odds", label.exact)
        set_attribute("data-percent", label.percent)
        set_attribute("data-heat", label.heat)
    grid.note(cell, "odds", "" if label is None else label.spoken)
