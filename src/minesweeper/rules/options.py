"""Everything that is chosen before a game."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from minesweeper.rules.board import Board, Shape
from minesweeper.rules.shapes import board_of
from minesweeper.rules.size import Size

# What a no-guess board takes: single clues, or pairs of them, or a whole group at least once.
Grade: TypeAlias = Literal["gentle", "standard", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)
# A forced guess is safe in both. In a strict game, a needless one always loses.
Fairness: TypeAlias = Literal["lenient", "strict"]


@dataclass(frozen=True)
class Options:
    """Every field but the size is a mode, and has its row in `formats/modes.py`."""

    size: Size
    shape: Shape = "flat"
    grade: Grade | None = None  # None for an ordinary board.
    by_validate: bool = False  # Opening the last safe cell does not win by itself.
    opening: bool = True  # The first reveal spares its neighbours too.
    quick_flags: bool = False  # A press on a number flags its neighbours if all must be mines.
    fair: Fairness | None = None  # None if the mines stay where they were dealt.

    def board(self) -> Board:
        return board_of(self.shape, self.size.width, self.size.height)
