"""Where the mines are."""

from dataclasses import dataclass

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task, finish
from minesweeper.rules.board import Board
from minesweeper.rules.size import Size

MINE = 9
_MINES_PER_SLICE = 1000


class Layout:
    """A board with its mines. `numbers[cell]` is how many mines a cell touches, or MINE."""

    def __init__(self, board: Board, mines: list[int], numbers: list[int] | None = None) -> None:
        """Count the numbers, unless `lay_out` has already done so."""
        self.board = board
        self.mines = sorted(mines)
        self.numbers = finish(_count_adjacent_mines(board, mines)) if numbers is None else numbers

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and (other.board, other.mines) == (self.board, self.mines)

    def __hash__(self) -> int:
        return hash((self.board, tuple(self.mines)))

    def __repr__(self) -> str:
        return f"Layout({self.board!r}, {self.mines})"

    @property
    def size(self) -> Size:
        return Size(self.board.width, self.board.height, len(self.mines))

    def has_mine(self, cell: int) -> bool:
        return self.numbers[cell] == MINE

    def safe_start(self) -> int:
        """Return a cell to begin on: the first of those that touch the fewest mines."""
        return self.numbers.index(min(self.numbers))


@dataclass(frozen=True)
class Seed:
    """The random seed of a layout whose mines are not laid yet."""

    number: int

    def preview(self, board: Board, count: int) -> Layout:
        """Return the layout that this seed would give if the first reveal spared nothing."""
        return Layout(board, finish(scatter(board, count, [], Rng(self.number))))


def lay_out(board: Board, mines: list[int]) -> Task[Layout]:
    """Build `Layout(board, mines)` as a task, which can be paused."""
    return Layout(board, mines, (yield from _count_adjacent_mines(board, mines)))


def _count_adjacent_mines(board: Board, mines: list[int]) -> Task[list[int]]:
    numbers, steps = [0] * board.area, board.steps
    for start in range(0, len(mines), _MINES_PER_SLICE):
        if start > 0:
            yield start / len(mines)
        for mine in mines[start : start + _MINES_PER_SLICE]:
            for step in steps[mine]:
                numbers[mine + step] = numbers[mine + step] + 1  # Profiled: += is slower.
    for mine in mines:
        numbers[mine] = MINE
    return numbers


def scatter(board: Board, count: int, spared: list[int], rng: Rng) -> Task[list[int]]:
    """Choose cells for `count` mines, uniformly at random outside `spared`.

    They are the first unspared cells of one shuffle. So with the same seed, sparing an area moves
    only the mines that lay in it, which lets Cheat show a layout before the first reveal.
    """
    area = board.area
    cells = list(range(area))
    allowed = [True] * area
    for cell in spared:
        allowed[cell] = False
    mines: list[int] = []
    drawn, next_pause = 0, _MINES_PER_SLICE
    while len(mines) < count:
        pick = drawn + rng.below(area - drawn)
        cell = cells[pick]
        cells[pick] = cells[drawn]
        drawn += 1
        if allowed[cell]:
            mines.append(cell)
        if drawn == next_pause:
            next_pause += _MINES_PER_SLICE
            yield len(mines) / count
    return mines


def cells_to_spare(board: Board, mines: int, first: int, opening: bool) -> list[int]:
    """Return the cells to keep free of mines: `first`, and for an `opening` its neighbours too.

    The neighbours are spared only if that leaves room for all the mines.
    """
    with_neighbours = [first, *board.neighbours(first)]
    return with_neighbours if opening and mines <= board.area - len(with_neighbours) else [first]
