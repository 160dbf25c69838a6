"""A board as plain text: rows of `*` for a mine and `.` for a safe cell."""

from minesweeper.base.errors import InputError
from minesweeper.formats.layouts import checked_board, checked_layout
from minesweeper.rules.board import Board
from minesweeper.rules.layout import MINE, Layout
from minesweeper.rules.recording import Recording

PICTURE_ALPHABET = "*."


def read_picture(lines: list[str]) -> Recording:
    board = checked_board(len("".join(lines[0].split())), len(lines))
    return Recording(read_mine_rows(board, lines, PICTURE_ALPHABET), [])


def write_picture(recording: Recording) -> bytes:
    shape = recording.layout.board.shape
    if shape != "flat":
        raise InputError("shape-not-in-text", shape=shape)
    return "".join([f"{row}\n" for row in mine_rows(recording.layout, ".")]).encode()


def read_cells(board: Board, lines: list[str], alphabet: str) -> str:
    """One lower-case letter per cell, from one line per row. Spaces do not count."""
    if len(lines) != board.height:
        raise InputError(
            "too-few-rows" if len(lines) < board.height else "too-many-rows",
            found=len(lines),
            expected=board.height,
        )
    rows = ["".join(line.lower().split()) for line in lines]
    for number, row in enumerate(rows, 1):
        stray = row.strip(alphabet)
        if stray:
            allowed = " ".join(alphabet.upper())
            raise InputError("bad-cell", row=number, letter=stray[0], allowed=allowed)
        if len(row) != board.width:
            raise InputError("bad-row-length", row=number, found=len(row), expected=board.width)
    return "".join(rows)


def read_mine_rows(
    board: Board, lines: list[str], alphabet: str, declared: int | None = None
) -> Layout:
    cells = read_cells(board, lines, alphabet)
    return checked_layout(board, [i for i in range(board.area) if cells[i] == "*"], declared)


def mine_rows(layout: Layout, safe: str) -> list[str]:
    cells = "".join(["*" if number == MINE else safe for number in layout.numbers])
    width = layout.board.width
    return [cells[start : start + width] for start in range(0, len(cells), width)]
