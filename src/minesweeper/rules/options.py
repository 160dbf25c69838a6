"""Everything that is chosen before a game."""

from __future__ import annotations

from minesweeper.rules.board import Board
from minesweeper.rules.shapes import SHAPES
from minesweeper.rules.size import Size


class Options:
    def __init__(
        self,
        size: Size,
        shape: str = "flat",
        no_guess: bool = False,
        by_validate: bool = False,
        opening: bool = True,
    ) -> None:
        self.size = size
        self.shape = shape
        self.no_guess = no_guess
        self.by_validate = by_validate  # Opening the last safe cell does not win by itself.
        self.opening = opening  # The first reveal spares its neighbours too.

    def board(self) -> Board:
        return SHAPES[self.shape](self.size.width, self.size.height)

    def resized(self, size: Size) -> Options:
        return Options(size, self.shape, self.no_guess, self.by_validate, self.opening)

    def describe(self) -> str:
        """Such as "Expert, no-guess"."""
        level = self.size.level
        parts = [
            str(self.size) if level == "custom" else level.capitalize(),
            "no-guess" if self.no_guess else "",
            "" if self.shape == "flat" else self.shape,
            "win by Validate" if self.by_validate else "",
            "" if self.opening else "only the first cell safe",
        ]
        return ", ".join([part for part in parts if part])
