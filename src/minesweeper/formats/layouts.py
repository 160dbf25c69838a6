"""What the formats share about layouts: checking one that was read, and mines as a bitmap."""

from __future__ import annotations

from minesweeper.base.errors import InputError
from minesweeper.rules.board import Board
from minesweeper.rules.layout import Layout
from minesweeper.rules.size import Size
from minesweeper.rules.words import counted, quoted

_HEX = "0123456789abcdef"
_BITS = (8, 4, 2, 1)


def checked_board(width: int | str, height: int | str) -> Board:
    size = Size(width, height, 0)
    return Board(size.width, size.height)


def checked_layout(board: Board, mines: list[int], declared: int | None = None) -> Layout:
    if declared is not None and declared != len(mines):
        raise InputError(f"It declares {counted(declared, 'mine')} but holds {len(mines)}.")
    Size(board.width, board.height, len(mines))
    return Layout(board, mines)


def layout_from_places(board: Board, places: list[tuple[int, int]]) -> Layout:
    """From each mine's row and column."""
    taken = [False] * board.area
    for row, column in places:
        cell = board.cell_at(row, column)
        if cell is None:
            raise InputError(
                f"The mine at row {row + 1}, column {column + 1} is off the "
                f"{board.width}x{board.height} board."
            )
        if taken[cell]:
            raise InputError(f"The mine at {board.name(cell)} is repeated.")
        taken[cell] = True
    return checked_layout(board, [cell for cell in range(board.area) if taken[cell]])


def require_flat(layout: Layout, format_name: str) -> None:
    if layout.board.shape != "flat":
        raise InputError(
            f"{format_name} cannot hold a {layout.board.shape} board. Save it as JSON instead."
        )


def write_bitmap(layout: Layout) -> str:
    """One bit per cell in reading order, highest bit first, as hexadecimal digits."""
    values = [0] * ((layout.board.area + 3) // 4)
    for mine in layout.mines:
        values[mine // 4] += _BITS[mine % 4]
    return "".join([_HEX[value] for value in values])


def check_bitmap(board: Board, digits: str) -> None:
    expected = (board.area + 3) // 4
    if len(digits) != expected:
        raise InputError(
            f"A {board.width}x{board.height} layout takes {expected} hex digits, not "
            f"{len(digits)}: it is {'cut off' if len(digits) < expected else 'too long'}."
        )
    if digits.strip(_HEX):
        raise InputError(f"The layout has {quoted(digits.strip(_HEX)[0])}, not a hex digit.")


def read_bitmap(board: Board, digits: str, declared: int | None = None) -> Layout:
    check_bitmap(board, digits)
    bits = {_HEX[value]: [i for i in range(4) if value & _BITS[i]] for value in range(16)}
    mines = [4 * place + bit for place in range(len(digits)) for bit in bits[digits[place]]]
    if mines and mines[-1] >= board.area:
        raise InputError("The layout has a mine off the board, past its last cell.")
    return checked_layout(board, mines, declared)
