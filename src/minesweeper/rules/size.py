"""How big a game is, and which sizes are allowed."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from minesweeper.base.errors import InputError
from minesweeper.base.untrusted import whole_number

MAX_SIDE = 300

Level: TypeAlias = Literal["beginner", "easy", "intermediate", "expert"]
LEVELS: dict[Level, str] = {
    "beginner": "8x8/10",
    "easy": "9x9/10",
    "intermediate": "16x16/40",
    "expert": "30x16/99",
}
_GOOGLE_LEVELS = ("10x8/10", "18x14/40", "24x20/99")


@dataclass(frozen=True)
class Size:
    """A width, a height and a mine count. One that is out of range raises InputError."""

    width: int
    height: int
    mines: int

    def __post_init__(self) -> None:
        _parse_and_check(str(self.width), str(self.height), str(self.mines))

    def __str__(self) -> str:
        return f"{self.width}x{self.height}/{self.mines}"

    @property
    def level(self) -> Level | None:
        written = str(self)
        for level, size in LEVELS.items():
            if size == written:
                return level
        return None


def typed_size(width: str, height: str, mines: str) -> Size:
    """Parse a size from three numbers as a player typed them."""
    return Size(*_parse_and_check(width.strip(), height.strip(), mines.strip()))


def parse_size(text: str) -> Size:
    """Read WIDTHxHEIGHT/MINES, or the name of a level."""
    plain = text.strip().lower().replace("×", "x")
    level_sizes = [size for level, size in LEVELS.items() if level == plain]
    sides, slash, mines = (level_sizes[0] if level_sizes else plain).partition("/")
    width, times, height = sides.partition("x")
    if not (slash and times):
        raise InputError("not-a-size", text=text, most=MAX_SIDE)
    return typed_size(width, height, mines)


def standard_mine_count(width: int, height: int) -> int | None:
    """Return the mines of the well-known level that has these sides, either way round."""
    for written in [*LEVELS.values(), *_GOOGLE_LEVELS]:
        size = parse_size(written)
        if sorted([size.width, size.height]) == sorted([width, height]):
            return size.mines
    return None


def _parse_and_check(width: str, height: str, mines: str) -> tuple[int, int, int]:
    columns, rows, count = whole_number(width), whole_number(height), whole_number(mines)
    if columns is None or not 1 <= columns <= MAX_SIDE:
        raise InputError("bad-width", given=width, most=MAX_SIDE)
    if rows is None or not 1 <= rows <= MAX_SIDE:
        raise InputError("bad-height", given=height, most=MAX_SIDE)
    most = columns * rows - 1
    if count is None or count > most:
        raise InputError("bad-mine-count", given=mines, width=columns, height=rows, most=most)
    return columns, rows, count
