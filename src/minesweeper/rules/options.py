"""Everything that is chosen before a game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from minesweeper.rules.board import Board, Shape
from minesweeper.rules.shapes import board_of
from minesweeper.rules.size import Size

# Of a no-guess board: single clues are enough, or pairs are, or it takes a group at least once.
Grade: TypeAlias = Literal["gentle", "standard", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)


@dataclass(frozen=True)
class Options:
    size: Size
    shape: Shape = "flat"
    grade: Grade | None = None  # None for an ordinary board.
    by_validate: bool = False  # Opening the last safe cell does not win by itself.
    opening: bool = True  # The first reveal spares its neighbours too.

    def board(self) -> Board:
        return board_of(self.shape, self.size.width, self.size.height)

    def with_changes(self, old: Options, new: Options) -> Options:
        """These, with the modes in which `new` differs from `old`."""
        return Options(
            self.size,
            self.shape if new.shape == old.shape else new.shape,
            self.grade if new.grade == old.grade else new.grade,
            self.by_validate if new.by_validate == old.by_validate else new.by_validate,
            self.opening if new.opening == old.opening else new.opening,
        )
