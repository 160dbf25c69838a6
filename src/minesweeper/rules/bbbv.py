"""3BV, the fewest reveals that clear a layout: one per opening, one per other number."""

from minesweeper.rules.layout import MINE, Layout


class Bbbv:
    """A layout's 3BV, and how much of it the cells passed to `open` have solved."""

    def __init__(self, layout: Layout) -> None:
        units, numbers = bbbv_units(layout), layout.numbers
        self.total = len(units)
        self.openings = len([unit for unit in units if numbers[unit[0]] == 0])
        self.solved = 0
        self._cells_left = [len(unit) for unit in units]
        self._unit_of = [-1] * layout.board.area
        for index, unit in enumerate(units):
            for cell in unit:
                self._unit_of[cell] = index

    def open(self, cells: list[int]) -> None:
        """Count newly opened cells. An opening is solved once all its 0s are open."""
        for cell in cells:
            unit = self._unit_of[cell]
            if unit >= 0:
                self._cells_left[unit] -= 1
                if self._cells_left[unit] == 0:
                    self.solved += 1


def bbbv_units(layout: Layout) -> list[list[int]]:
    """The cells of each 3BV: the 0s of an opening, or one number that no opening shows."""
    numbers, cells = layout.numbers, range(layout.board.area)
    covered = [number == MINE for number in numbers]
    openings = [
        _zeros_around(cell, layout, covered)
        for cell in cells
        if numbers[cell] == 0 and not covered[cell]
    ]
    return openings + [[cell] for cell in cells if not covered[cell]]


def _zeros_around(first: int, layout: Layout, covered: list[bool]) -> list[int]:
    """The 0s of one opening. Marks them, and the numbers on their rim, as covered."""
    numbers, steps = layout.numbers, layout.board.steps
    covered[first] = True
    zeros = [first]
    for cell in zeros:
        for step in steps[cell]:
            other = cell + step
            if not covered[other]:
                covered[other] = True
                if numbers[other] == 0:
                    zeros.append(other)
    return zeros
