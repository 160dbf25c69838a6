"""Where the mines are."""

from dataclasses import dataclass

from minesweeper.base.rng import Rng
from minesweeper.rules.board import Board
from minesweeper.rules.size import Size

MINE = 9


class Layout:
    """A board with its mines. `numbers[cell]` is how many mines a cell touches, or MINE."""

    def __init__(self, board: Board, mines: list[int]) -> None:
        self.board = board
        self.mines = sorted(mines)
        numbers = self.numbers = [0] * board.area
        steps = board.steps
        for mine in mines:
            for step in steps[mine]:
                numbers[mine + step] += 1
        for mine in mines:
            numbers[mine] = MINE

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and (other.board, other.mines) == (self.board, self.mines)

    def __hash__(self) -> int:
        return hash((self.board, tuple(self.mines)))

    def __repr__(self) -> str:
        return f"Layout({self.board!r}, {self.mines})"

    @property
    def size(self) -> Size:
        return Size(self.board.width, self.board.height, len(self.mines))

    def safe_start(self) -> int:
        """A cell to begin on: one that touches the fewest mines."""
        return self.numbers.index(min(self.numbers))


@dataclass(frozen=True)
class Seed:
    """Stands for mines that are not laid yet."""

    number: int

    def preview(self, board: Board, count: int) -> Layout:
        """Where they would lie if the first reveal spared nothing."""
        return Layout(board, scatter(board, count, [], Rng(self.number)))


def scatter(board: Board, count: int, spared: list[int], rng: Rng) -> list[int]:
    """Cells for `count` mines, uniformly at random outside `spared`.

    They are the first unspared cells of one shuffle. So with the same seed, sparing an area moves
    only the mines that lay in it, which lets Cheat show a layout before the first reveal.
    """
    area = board.area
    cells = list(range(area))
    allowed = [True] * area
    for cell in spared:
        allowed[cell] = False
    mines: list[int] = []
    drawn = 0
    while len(mines) < count:
        pick = drawn + rng.below(area - drawn)
        cell = cells[pick]
        cells[pick] = cells[drawn]
        drawn += 1
        if allowed[cell]:
            mines.append(cell)
    return mines


def spared_by(board: Board, count: int, first: int, opening: bool) -> list[int]:
    """The cells that a first reveal keeps clear: with `opening`, its neighbours too if they fit."""
    area = [first, *board.neighbours(first)]
    return area if opening and count <= board.area - len(area) else [first]
