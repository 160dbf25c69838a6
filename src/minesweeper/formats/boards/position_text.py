"""A position as text: a line WIDTHxHEIGHTxMINES, then a line per row.

The rows may also be in minesweepr's notation, or be the array that Metasweeper copies. Without the
first line, or with one such as `8x5x? cut=top,left`, they are an excerpt.
"""

from minesweeper.base.tasks import Task
from minesweeper.base.untrusted import whole_number
from minesweeper.formats.boards.picture import (
    SAMPLE_ROWS,
    letters_of,
    read_rows,
    share_in_alphabet,
    text_of_rows,
)
from minesweeper.formats.excerpts import read_sides
from minesweeper.formats.layouts import checked_board
from minesweeper.rules.board import Board
from minesweeper.rules.excerpt import Excerpt, excerpt_of
from minesweeper.rules.position import HIDDEN, Position
from minesweeper.rules.size import MAX_SIDE, typed_size

_ALPHABET = "012345678fh?.#xu"
_SHOWN = {letter: int(letter) if letter.isdigit() else HIDDEN for letter in _ALPHABET}
# In an array: hidden, a flag, a question mark, a wrong flag, and mines that the end has shown.
_ARRAY_CODES = {"10": "h", "11": "f", "12": "h", "14": "f", "15": "h", "16": "h"}
_UNKNOWN, _CUT = "?", "cut="


def is_size_line(line: str) -> bool:
    parts = _size_parts(line)
    if len(parts) == 3 and parts[2].strip() == _UNKNOWN:
        parts[2] = "0"
    return len(parts) == 3 and all(whole_number(part) is not None for part in parts)


def is_bare_position(lines: list[str]) -> bool:
    """Tell whether these are the rows of a position, without the size line above them."""
    rows = _as_rows(lines)
    widths = {len(letters_of(row)) for row in rows[:2]}
    # A row may lack a cell, but a title may be a number.
    has_one_width = max(widths) - min(widths) <= (0 if rows[0].isdigit() else 1)
    is_cells = all(share_in_alphabet(row, _ALPHABET) > 0.8 for row in rows[:SAMPLE_ROWS])
    is_title = _names_sides(rows[0]) or (len(rows) == 1 and rows[0].isdigit())
    return has_one_width and is_cells and max(widths) <= MAX_SIDE and not is_title


def is_row_with_slip(line: str) -> bool:
    """Tell whether what stands over a bare grid is its top row, mistyped, and not a title.

    To skip such a row would move the board's edge, and prove cells safe that are not.
    """
    return share_in_alphabet(line, _ALPHABET) >= 0.7 and not _names_sides(line)


def is_header_of_numbers(lines: list[str]) -> bool:
    """Tell whether the first line is three numbers, such as `4 3 2`, with rows under it.

    Over rows of three cells it could be a row itself, and then it has to fit them.
    """
    numbers = [whole_number(part) for part in lines[0][:40].replace(",", " ").split()]
    if len(numbers) != 3 or None in numbers or len(lines) < 2 or not is_bare_position(lines[1:]):
        return False
    width, height = _sides_of(_as_rows(lines[1:]))
    return width != 3 or numbers[:2] in ([width, height], [height, width])


def read_under_numbers(lines: list[str]) -> Task[Position | Excerpt]:
    """Read rows under a header of three numbers. The width may come first or second."""
    width, height, mines = lines[0].replace(",", " ").split()
    if (int(height), int(width)) == _sides_of(_as_rows(lines[1:])):
        width, height = height, width
    return (yield from read_position([f"{width}x{height}x{mines}", *lines[1:]]))


def read_bare_position(lines: list[str]) -> Task[Position | Excerpt]:
    width, height = _sides_of(_as_rows(lines))
    return (yield from read_position([f"{width}x{height}x{_UNKNOWN}", *lines]))


def read_position(lines: list[str]) -> Task[Position | Excerpt]:
    width, height, mines = _size_parts(lines[0])
    total = None if mines.strip() == _UNKNOWN else typed_size(width, height, mines).mines
    cut = read_sides(lines[0].lower().partition(_CUT)[2])
    board = checked_board(width, height)
    rows = yield from read_rows(board, _as_rows(lines[1:]), _ALPHABET)
    if any("x" in row for row in rows):  # Where x is a hidden cell, a dot is an open one.
        rows = [row.replace(".", "0") for row in rows]
    position = yield from position_from_rows(board, total or 0, rows)
    if total is None or cut:
        return Excerpt(board, excerpt_of(position).letters, total, cut)
    return position


def position_from_rows(board: Board, mine_count: int, rows: list[str]) -> Task[Position]:
    shown: list[int] = []
    flags: list[bool] = []
    for index, row in enumerate(rows):
        shown += [_SHOWN[letter] for letter in row]
        flags += [letter == "f" for letter in row]
        yield index / len(rows)
    return Position(board, mine_count, shown, flags)


def write_position(position: Position | Excerpt) -> bytes:
    excerpt = excerpt_of(position) if isinstance(position, Position) else position
    board, total = excerpt.board, excerpt.mine_count
    size_line = f"{board.width}x{board.height}x{_UNKNOWN if total is None else total}"
    cut = f" {_CUT}{','.join(excerpt.cut)}" if excerpt.cut else ""
    return text_of_rows(board, [size_line + cut, *excerpt.rows()])


def _names_sides(line: str) -> bool:
    """Tell whether a line is a title such as `9x9`, though minesweepr's rows have an x too."""
    sides = [whole_number(part) or 0 for part in _size_parts(line)]
    return len(sides) == 2 and min(sides) > 1


def _sides_of(rows: list[str]) -> tuple[int, int]:
    """Return the commonest width, so that a slip is blamed on its row, and the height."""
    widths = [len(letters_of(row)) for row in rows[:SAMPLE_ROWS]]
    return max(widths, key=lambda width: (widths.count(width), width)), len(rows)


def _size_parts(line: str) -> list[str]:
    plain = line[:80].lower().partition(_CUT)[0][:40].replace("×", "x")
    parts = (plain.replace("/", "x") if "x" in plain else plain).split("x")
    return [*parts, _UNKNOWN] if len(parts) == 2 and _CUT in line[:80].lower() else parts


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
