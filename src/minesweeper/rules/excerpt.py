"""A position as people pass it on: perhaps only a part of the board, and without the mine total."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, TypeAlias

from minesweeper.rules.board import Board
from minesweeper.rules.position import HIDDEN, Position

Side: TypeAlias = Literal["top", "right", "bottom", "left"]
ALL_SIDES: tuple[Side, ...] = ("top", "right", "bottom", "left")
LETTERS = "012345678HF"  # What a cell can be: a number, hidden or flagged.
NUMBERS = tuple(LETTERS[:9])  # To test a letter against: `isdigit` is slow in Brython.
_SHOWN = {letter: int(letter) if letter in NUMBERS else HIDDEN for letter in LETTERS}


@dataclass(frozen=True)
class Excerpt:
    board: Board
    letters: str  # One for each cell.
    mine_count: int | None = None
    cut: tuple[Side, ...] = ()  # The game's board goes on past these sides.

    @property
    def is_whole(self) -> bool:
        """Tell whether this is all of a board, with its mine total."""
        return self.mine_count is not None and not self.cut

    @property
    def has_open_cells(self) -> bool:
        return bool(self.letters.strip("HF"))

    def rows(self) -> list[str]:
        width = self.board.width
        return [self.letters[start : start + width] for start in range(0, self.board.area, width)]

    def position(self) -> Position:
        """Return the cells as a position, with a line of hidden cells past each cut side.

        Unless the excerpt is whole, the total is only the most that there could be.
        """
        top, right, bottom, left = self._margins()
        board, letters = self.board, self.letters
        if self.cut:
            board = Board(left + board.width + right, top + board.height + bottom)
            inner = "".join(["H" * left + row + "H" * right for row in self.rows()])
            letters = "H" * board.width * top + inner + "H" * board.width * bottom
        total = board.area if self.cut or self.mine_count is None else self.mine_count
        shown = [_SHOWN[letter] for letter in letters]
        return Position(board, total, shown, [letter == "F" for letter in letters])

    def places(self) -> list[int]:
        """Return, for each of the excerpt's cells, the cell that it is in `position`."""
        top, right, _, left = self._margins()
        width, places = self.board.width, []
        for row in range(top, top + self.board.height):
            first = row * (left + width + right) + left
            places += list(range(first, first + width))
        return places

    def _margins(self) -> list[int]:
        return [1 if side in self.cut else 0 for side in ALL_SIDES]


def excerpt_of(position: Position) -> Excerpt:
    shown, flags = position.shown, position.flags
    letters = [
        LETTERS[shown[cell]] if shown[cell] != HIDDEN else "F" if flags[cell] else "H"
        for cell in range(position.board.area)
    ]
    return Excerpt(position.board, "".join(letters), position.mine_count)


def in_order(sides: Collection[str]) -> tuple[Side, ...]:
    return tuple([side for side in ALL_SIDES if side in sides])


def other_sides(sides: tuple[Side, ...]) -> tuple[Side, ...]:
    return tuple([side for side in ALL_SIDES if side not in sides])


def cells_along(board: Board, sides: tuple[Side, ...]) -> list[int]:
    """List the cells on these sides of a board. A corner may come twice."""
    width, area = board.width, board.area
    lines = {
        "top": range(width),
        "right": range(width - 1, area, width),
        "bottom": range(area - width, area),
        "left": range(0, area, width),
    }
    return [cell for side in sides for cell in lines[side]]
