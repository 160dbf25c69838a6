"""A few sentences, and the marks on the board that they point at."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from minesweeper.text.sentences import say

# Each differs from the others in shape, not just in colour.
Mark: TypeAlias = Literal[
    "circled",  # Clues.
    "boxed",
    "dotted",  # Groups of hidden cells.
    "striped",
    "mine",  # Cells shown, or supposed, to be mines or safe.
    "safe",
    "starred",  # The cell that a hint names.
    "area",  # Where to look.
    "wrong",  # A flag on a safe cell.
    "played",  # The move under review.
]

_SPOKEN: dict[Mark, str] = {
    "circled": "circled",
    "boxed": "boxed",
    "dotted": "dotted",
    "striped": "striped",
    "mine": "marked mine",
    "safe": "supposed safe",
    "starred": "starred",
    "area": "look here",
    "wrong": "proven wrong",
    "played": "the move played",
}


@dataclass(frozen=True)
class Caption:
    text: str
    marks: dict[int, Mark]


def marking(groups: dict[Mark, tuple[int, ...]]) -> dict[int, Mark]:
    """A cell that is in several groups gets the mark of the last."""
    return {cell: mark for mark, cells in groups.items() for cell in cells}


def spoken_mark(mark: Mark) -> str:
    return say(_SPOKEN[mark])
