"""Cells that look the same, and what they are read as."""

from dataclasses import dataclass

from minesweeper.rules.board import Board

UNKNOWN = "?"  # In place of the letter of a look that is not sure.


@dataclass(frozen=True)
class Look:
    cells: list[int]
    letter: str  # A digit, H or F.
    is_sure: bool
    rival: str = ""  # The next best letter.


def letters_of(board: Board, looks: list[Look], only_sure: bool = False) -> list[str]:
    """Return each cell's letter, which is empty for a cell in none of the looks."""
    letters = [""] * board.area
    for look in looks:
        for cell in look.cells:
            letters[cell] = UNKNOWN if only_sure and not look.is_sure else look.letter
    return letters
