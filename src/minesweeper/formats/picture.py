"""A board as plain text: rows of `*` for a mine and `.` for a safe cell."""

from __future__ import annotations

from minesweeper.base.errors import InputError
from minesweeper.formats.layouts import checked_board, checked_layout, require_flat
from minesweeper.rules.board import Board
from minesweeper.rules.layout import MINE, Layout
from minesweeper.rules.recording import Recording
from minesweeper.rules.words import counted, quoted

PICTURE_ALPHABET = "*."


def read_picture(lines: list[str]) -> Recording:
    board = checked_board(len("".join(lines[0].split())), len(lines))
    return Recording(read_mine_rows(board, lines, PICTURE_ALPHABET), [])


def write_picture(recording: Recording) -> bytes:
    require_flat(recording.layout, "Plain text")
    return "".join([f"{row}\n" for row in mine_rows(recording.layout, ".")]).encode()


def read_cells(board: Board, lines: list[str], alphabet: str) -> str:
    """One lower-case letter per cell, from one line per row. Spaces do not count."""
    if len(lines) != board.height:
        cause = "it is cut off" if len(lines) < board.height else "there are too many"
        raise InputError(
            f"The board has {counted(len(lines), 'row')}, not {board.height}: {cause}."
        )
    rows = ["".join(line.lower().split()) for line in lines]
    for number, row in enumerate(rows, 1):
        stray = row.strip(alphabet)
        if stray:
            allowed = " ".join(alphabet.upper())
            raise InputError(f"Row {number} has {quoted(stray[0])}; a cell is one of {allowed}")
        if len(row) != board.width:
            raise InputError(f"Row {number} has {counted(len(row), 'cell')}, not {board.width}.")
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
