"""Everything that is chosen before a game."""

from __future__ import annotations

from dataclasses import dataclass

from minesweeper.rules.board import Board, Shape
from minesweeper.rules.shapes import board_of
from minesweeper.rules.size import Size


@dataclass(frozen=True)
class Options:
    size: Size
    shape: Shape = "flat"
    no_guess: bool = False
    by_validate: bool = False  # Opening the last safe cell does not win by itself.
    opening: bool = True  # The first reveal spares its neighbours too.

    def board(self) -> Board:
        return board_of(self.shape, self.size.width, self.size.height)

    def with_changes(self, old: Options, new: Options) -> Options:
        """These, with the modes in which `new` differs from `old`."""
        return Options(
            self.size,
            self.shape if new.shape == old.shape else new.shape,
            self.no_guess if new.no_guess == old.no_guess else new.no_guess,
            self.by_validate if new.by_validate == old.by_validate else new.by_validate,
            self.opening if new.opening == old.opening else new.opening,
        )
