"""How a cell can look, and how a screen reader says that."""

from typing import Literal, TypeAlias

from minesweeper.text.sentences import say

CellLook: TypeAlias = Literal[
    "hidden",
    "flag",
    "question",
    "start",  # A hidden cell that is known to be safe.
    "beyond",  # Past a side of an excerpt that is cut off.
    "peek",  # A mine that Cheat shows.
    "flag-peek",
    "mine",  # These four show only once the game is over.
    "flag-mine",
    "exploded",
    "wrong-flag",
    "0",
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "7",
    "8",
]

_SPOKEN: dict[CellLook, str] = {  # Any other is spoken as its name.
    "question": "question mark",
    "start": "hidden, safe start",
    "beyond": "unknown, past the cut",
    "peek": "hidden, mine shown by Cheat",
    "flag-peek": "flag, mine shown by Cheat",
    "flag-mine": "flag on a mine",
    "exploded": "exploded mine",
    "wrong-flag": "wrong flag",
    "0": "empty",
}


def spoken_look(look: CellLook) -> str:
    return say(_SPOKEN.get(look, look))
