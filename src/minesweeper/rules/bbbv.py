"""3BV, the fewest reveals that clear a layout: one per opening, one per other number."""

from typing import TypeAlias

from minesweeper.base.tasks import Task, finish, parts_of
from minesweeper.rules.layout import MINE, Layout

Unit: TypeAlias = list[int]  # One 3BV: the 0s of an opening, or a number that no opening shows.
_CELLS_PER_SLICE = 3000


class Bbbv:
    """A layout's 3BV, and how much of it the cells passed to `open` have solved."""

    def __init__(self, layout: Layout, units: list[Unit]) -> None:
        numbers = layout.numbers
        self.total = len(units)
        self.openings = len([unit for unit in units if numbers[unit[0]] == 0])
        self.solved = 0
        self._cells_left = [len(unit) for unit in units]
        self._unit_of = [-1] * layout.board.area
        for index in range(len(units)):  # Profiled: `enumerate` is slower.
            for cell in units[index]:
                self._unit_of[cell] = index

    def open(self, cells: list[int]) -> None:
        """Count newly opened cells. An opening is solved once all its 0s are open."""
        for cell in cells:
            unit = self._unit_of[cell]
            if unit >= 0:
                self._cells_left[unit] -= 1
                if self._cells_left[unit] == 0:
                    self.solved += 1


def bbbv_of(layout: Layout) -> Bbbv:
    return Bbbv(layout, finish(bbbv_units(layout)))


def bbbv_units(layout: Layout) -> Task[list[Unit]]:
    """List what takes one reveal each: every opening, and then every number outside them."""
    numbers, cells = layout.numbers, list(range(layout.board.area))
    counted = [number == MINE for number in numbers]
    units = []
    for part in parts_of(cells, _CELLS_PER_SLICE):
        yield 0.0
        for cell in part:
            if numbers[cell] == 0 and not counted[cell]:
                units.append((yield from _zeros_of_opening(cell, layout, counted)))
    units += [[cell] for cell in cells if not counted[cell]]
    yield 0.0
    return units


def _zeros_of_opening(first: int, layout: Layout, counted: list[bool]) -> Task[list[int]]:
    """Return the 0s of the opening at `first`, and mark all the opening's cells in `counted`."""
    numbers, steps = layout.numbers, layout.board.steps
    counted[first] = True
    zeros = [first]
    for done, cell in enumerate(zeros, 1):
        for step in steps[cell]:
            other = cell + step
            if not counted[other]:
                counted[other] = True
                if numbers[other] == 0:
                    zeros.append(other)
        if done % _CELLS_PER_SLICE == 0:
            yield 0.0
    return zeros
