"""Everything that is chosen before a game."""

from dataclasses import dataclass

from minesweeper.rules.board import Board, Shape
from minesweeper.rules.shapes import SHAPES
from minesweeper.rules.size import Size


@dataclass(frozen=True)
class Options:
    size: Size
    shape: Shape = "flat"
    no_guess: bool = False
    by_validate: bool = False  # Opening the last safe cell does not win by itself.
    opening: bool = True  # The first reveal spares its neighbours too.

    def board(self) -> Board:
        return SHAPES[self.shape](self.size.width, self.size.height)
