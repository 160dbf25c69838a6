"""The board that Metasweeper copies: its mines under `[real]`, what is open under `[view]`."""

from dataclasses import dataclass

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.boards.picture import check_numbers, read_mine_rows, read_rows
from minesweeper.formats.boards.position_text import position_from_rows
from minesweeper.formats.layouts import checked_board
from minesweeper.rules.position import HIDDEN, Position
from minesweeper.rules.recording import Recording
from minesweeper.rules.size import typed_size

# A digit's emoji is the digit and the first two of these.
_EMOJI = {
    "\ufe0f": "",
    "\u20e3": "",
    "⬜": "u",
    "❓": "?",
    "❌": "#",
    "🚩": "f",
    "💥": "x",
    "💣": "*",
}
# What the end of a game shows, as its player saw it before: a wrong flag, and mines.
_BEFORE_THE_END = {"#": "f", "@": "u", "*": "u"}


@dataclass(frozen=True)
class Snapshot:
    """A position together with its mines, but not the moves that led to it."""

    position: Position
    board: Recording


def looks_like_metasweeper(line: str) -> bool:
    return line.startswith("#") and "minesweeper-board" in line[:40].lower()


def read_metasweeper(lines: list[str]) -> Task[Recording | Position | Snapshot]:
    header, blocks = yield from _header_and_blocks(lines)
    size = typed_size(*[header.get(key, "") for key in ("columns", "rows", "mines")])
    board = checked_board(size.width, size.height)
    layout = None
    if "[real]" in blocks:
        layout = yield from read_mine_rows(board, blocks["[real]"], "*012345678", size.mines)
    if "[view]" not in blocks:
        if layout is None:
            raise InputError("cut-off", format="Metasweeper", part="board")
        return Recording(layout, [])
    rows = yield from read_rows(board, blocks["[view]"], "012345678u?f#x@*")
    for old, new in _BEFORE_THE_END.items():
        rows = [row.replace(old, new) for row in rows]
    position = yield from position_from_rows(board, size.mines, rows)
    if layout is None:
        return position
    yield from check_numbers(layout, rows, "012345678")
    is_under_way = size.mines < position.shown.count(HIDDEN) < board.area
    return Snapshot(position, Recording(layout, [])) if is_under_way else Recording(layout, [])


def _header_and_blocks(lines: list[str]) -> Task[tuple[dict[str, str], dict[str, list[str]]]]:
    """Return the header's values by key, and the rows of each block by its heading."""
    header: dict[str, str] = {}
    blocks: dict[str, list[str]] = {}
    rows: list[str] | None = None
    for index, line in enumerate(lines):
        if line.startswith("["):
            rows = blocks[line.lower()] = []
        elif rows is None:
            key, _, value = line[:100].partition(":")
            header[key.strip().lower()] = value
        elif not line.startswith("# "):  # A comment, where "#" alone is a wrong flag.
            rows.append(_without_emoji(line))
        yield index / len(lines)
    return header, blocks


def _without_emoji(row: str) -> str:
    for emoji, letter in _EMOJI.items():
        row = row.replace(emoji, letter)
    return row
