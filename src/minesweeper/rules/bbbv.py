"""3BV, the fewest reveals that clear a layout: one per opening, one per other number."""

from minesweeper.rules.game import Game
from minesweeper.rules.layout import MINE, Layout
from minesweeper.rules.position import HIDDEN


class Bbbv:
    """A layout's 3BV, and how much of it the cells passed to `open` have solved."""

    def __init__(self, layout: Layout) -> None:
        numbers, area = layout.numbers, layout.board.area
        self._unit_of = [-1] * area
        self._cells_left: list[int] = []
        self.solved = 0
        covered = [number == MINE for number in numbers]
        for cell in range(area):
            if numbers[cell] == 0 and not covered[cell]:
                self._add_unit(_zeros_around(cell, layout, covered))
        self.openings = len(self._cells_left)
        for cell in range(area):
            if not covered[cell]:
                self._add_unit([cell])
        self.total = len(self._cells_left)

    def open(self, cells: list[int]) -> None:
        """Count newly opened cells. An opening is solved once all its 0s are open."""
        for cell in cells:
            unit = self._unit_of[cell]
            if unit >= 0:
                self._cells_left[unit] -= 1
                if self._cells_left[unit] == 0:
                    self.solved += 1

    def _add_unit(self, cells: list[int]) -> None:
        unit = len(self._cells_left)
        self._cells_left.append(len(cells))
        for cell in cells:
            self._unit_of[cell] = unit


def solved_bbbv(game: Game) -> int:
    bbbv = Bbbv(game.layout)
    bbbv.open([cell for cell in range(game.board.area) if game.shown[cell] != HIDDEN])
    return bbbv.solved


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
