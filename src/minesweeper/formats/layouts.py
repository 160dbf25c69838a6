"""What the formats share about layouts: checking one that was read, and mines as a bitmap."""

from minesweeper.base.errors import InputError
from minesweeper.rules.board import Board
from minesweeper.rules.layout import Layout
from minesweeper.rules.size import Size, typed_size

_HEX = "0123456789abcdef"
_BITS = (8, 4, 2, 1)


def checked_board(width: int | str, height: int | str) -> Board:
    size = typed_size(str(width), str(height), "0")
    return Board(size.width, size.height)


def checked_layout(board: Board, mines: list[int], declared: int | None = None) -> Layout:
    if declared is not None and declared != len(mines):
        raise InputError("wrong-mine-count", declared=declared, found=len(mines))
    Size(board.width, board.height, len(mines))
    return Layout(board, mines)


def layout_from_places(board: Board, places: list[tuple[int, int]]) -> Layout:
    """From each mine's row and column."""
    taken = [False] * board.area
    for row, column in places:
        cell = board.cell_at(row, column)
        if cell is None:
            raise InputError(
                "mine-off-board",
                row=row + 1,
                column=column + 1,
                width=board.width,
                height=board.height,
            )
        if taken[cell]:
            raise InputError("mine-repeated", row=row + 1, column=column + 1)
        taken[cell] = True
    return checked_layout(board, [cell for cell in range(board.area) if taken[cell]])


def require_flat(layout: Layout, format_name: str) -> None:
    if layout.board.shape != "flat":
        raise InputError("shape-not-writable", format=format_name, shape=layout.board.shape)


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
            "bitmap-short" if len(digits) < expected else "bitmap-long",
            width=board.width,
            height=board.height,
            expected=expected,
            found=len(digits),
        )
    if digits.strip(_HEX):
        raise InputError("bitmap-not-hex", letter=digits.strip(_HEX)[0])


def read_bitmap(board: Board, digits: str, declared: int | None = None) -> Layout:
    check_bitmap(board, digits)
    bits = {_HEX[value]: [i for i in range(4) if value & _BITS[i]] for value in range(16)}
    mines = [4 * place + bit for place in range(len(digits)) for bit in bits[digits[place]]]
    if mines and mines[-1] >= board.area:
        raise InputError("mine-past-end")
    return checked_layout(board, mines, declared)
