"""A position as text: a line WIDTHxHEIGHTxMINES, then a line per row.

The rows may also be in minesweepr's notation, or be the array that Metasweeper copies.
"""

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.base.untrusted import whole_number
from minesweeper.formats.boards.picture import (
    SAMPLE_ROWS,
    letters_of,
    read_rows,
    share_in_alphabet,
    split_rows,
    text_of_rows,
)
from minesweeper.rules.board import Board
from minesweeper.rules.position import HIDDEN, Position
from minesweeper.rules.size import MAX_SIDE, typed_size

_ALPHABET = "012345678fh?.#xu"
_SHOWN = {letter: int(letter) if letter.isdigit() else HIDDEN for letter in _ALPHABET}
# In an array: hidden, a flag, a question mark, a wrong flag, and mines that the end has shown.
_ARRAY_CODES = {"10": "h", "11": "f", "12": "h", "14": "f", "15": "h", "16": "h"}


def is_size_line(line: str) -> bool:
    parts = _size_parts(line)
    return len(parts) == 3 and all(whole_number(part) is not None for part in parts)


def is_bare_position(lines: list[str]) -> bool:
    """Tell whether these are the rows of a position, without the size line above them."""
    rows = _as_rows(lines)
    widths = {len(letters_of(row)) for row in rows[:2]}
    # A row may lack a cell, but a title may be a number.
    has_one_width = max(widths) - min(widths) <= (0 if rows[0].isdigit() else 1)
    is_cells = all(share_in_alphabet(row, _ALPHABET) > 0.8 for row in rows[:SAMPLE_ROWS])
    is_lone_number = len(rows) == 1 and rows[0].isdigit()
    return has_one_width and is_cells and max(widths) <= MAX_SIDE and not is_lone_number


def ask_for_size_line(lines: list[str]) -> Task[Position]:
    """Refuse a position without a size line. It is a reader, as the height takes all the text."""
    yield 1.0
    rows = _as_rows(lines)
    width = max([len(letters_of(row)) for row in rows[:2]])
    raise InputError("position-without-size", width=width, height=len(rows))


def read_position(lines: list[str]) -> Task[Position]:
    size = typed_size(*_size_parts(lines[0]))
    board, rest = Board(size.width, size.height), lines[1:]
    rows = yield from read_rows(board, _as_rows(rest), _ALPHABET)
    if any("x" in row for row in rows):  # Where x is a hidden cell, a dot is an open one.
        rows = [row.replace(".", "0") for row in rows]
    return (yield from position_from_rows(board, size.mines, rows))


def position_from_rows(board: Board, mine_count: int, rows: list[str]) -> Task[Position]:
    shown: list[int] = []
    flags: list[bool] = []
    for index, row in enumerate(rows):
        shown += [_SHOWN[letter] for letter in row]
        flags += [letter == "f" for letter in row]
        yield index / len(rows)
    return Position(board, mine_count, shown, flags)


def write_position(position: Position) -> bytes:
    board, flags = position.board, position.flags
    letters = [
        str(number) if number != HIDDEN else "F" if flags[cell] else "H"
        for cell, number in enumerate(position.shown)
    ]
    size_line = f"{board.width}x{board.height}x{position.mine_count}"
    return text_of_rows(board, [size_line, *split_rows(board, letters)])


def _size_parts(line: str) -> list[str]:
    plain = line[:40].lower().replace("×", "x")
    return (plain.replace("/", "x") if "x" in plain else plain).split("x")


def _as_rows(lines: list[str]) -> list[str]:
    """Turn Metasweeper's array into rows of letters. Other lines are such rows already."""
    if not letters_of("".join(lines[:2])[:40]).startswith("[["):
        return lines
    rows = []
    for part in "".join(lines).split("[")[2 : MAX_SIDE + 3]:
        row = f",{letters_of(part.split(']')[0])},"
        for code, letter in _ARRAY_CODES.items():
            row = row.replace(code, letter)
        rows.append(row.replace(",", ""))
    return rows
