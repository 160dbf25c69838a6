"""How big a game is, and which sizes are allowed."""

from __future__ import annotations

from minesweeper.base.errors import InputError
from minesweeper.base.untrusted import whole_number
from minesweeper.rules.words import quoted

MAX_SIDE = 300

LEVELS = {
    "beginner": "8x8/10",
    "easy": "9x9/10",
    "intermediate": "16x16/40",
    "expert": "30x16/99",
}


class Size:
    """A width, a height and a mine count, each within its range."""

    def __init__(self, width: int | str, height: int | str, mines: int | str) -> None:
        self.width = _within("The width", width, 1, MAX_SIDE)
        self.height = _within("The height", height, 1, MAX_SIDE)
        what = f"On {self.width}x{self.height} the number of mines"
        self.mines = _within(what, mines, 0, self.width * self.height - 1)

    def __str__(self) -> str:
        return f"{self.width}x{self.height}/{self.mines}"

    @property
    def level(self) -> str:
        written = str(self)
        return next((name for name, size in LEVELS.items() if size == written), "custom")


def parse_size(text: str) -> Size:
    """Read WIDTHxHEIGHT/MINES, or the name of a level."""
    plain = text.strip().lower().replace("×", "x")
    sides, slash, mines = LEVELS.get(plain, plain).partition("/")
    width, times, height = sides.partition("x")
    if not (slash and times):
        raise InputError(
            f"{quoted(text)} is not a size. Write WIDTHxHEIGHT/MINES, such as 30x16/99, with "
            f"sides from 1 to {MAX_SIDE} and mines from 0 to one less than the cells."
        )
    return Size(width, height, mines)


def _within(what: str, given: int | str, low: int, high: int) -> int:
    text = str(given).strip()
    value = whole_number(text)
    if value is None or not low <= value <= high:
        instead = f", not {quoted(text)}" if text else ""
        raise InputError(f"{what} must be a whole number from {low} to {high}{instead}.")
    return value
