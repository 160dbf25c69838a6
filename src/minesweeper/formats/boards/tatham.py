"""Game ids from Simon Tatham's Mines, such as `9x9:7,5,me43b26ffcf90970417c60`."""

from minesweeper.base.errors import InputError
from minesweeper.base.untrusted import whole_number
from minesweeper.formats.boards.sha1 import digests
from minesweeper.formats.layouts import check_bitmap, checked_board, read_bitmap, write_bitmap
from minesweeper.rules.board import Board, Shape
from minesweeper.rules.layout import MINE
from minesweeper.rules.recording import Recording
from minesweeper.rules.shapes import SHAPES

_DIGITS = "0123456789"
_MAX_MASKED_AREA = 10_000  # Masking more takes a browser too long for a click on Share.


def looks_like_id(line: str) -> bool:
    parameters, separator, description = line.lower().replace("#", ":", 1).partition(":")
    shaped = _split_number(parameters)[0] != "" and parameters.isalnum()
    described = "," in description or description[:1] in ("m", "u") or "#" in line
    return (
        shaped
        and separator != ""
        and (described or "x" in parameters)
        and not description.startswith(" ")
    )


def read_id(text: str, shape: Shape = "flat") -> Recording:
    """An id says nothing of the board's shape; a link gives that beside it."""
    game_id = "".join(text.lower().split())
    if not looks_like_id(game_id):
        raise InputError("not-an-id", text=text)
    parameters, _, description = game_id.partition(":")
    if "#" in parameters or description.startswith("r"):
        raise InputError("id-only-seed")
    board, declared = _read_parameters(parameters, shape)
    start = None
    if description[:1] and description[0] in _DIGITS:
        start, description = _read_start(board, description)
    digits = description[1:] if description[:1] in ("m", "u") else description
    if description.startswith("m"):
        check_bitmap(board, digits)
        digits = _masking(digits, board.area, undo=True)
    layout = read_bitmap(board, digits, declared)
    if start is not None and layout.numbers[start] == MINE:
        row, column = board.locate(start)
        raise InputError("id-start-is-mine", row=row + 1, column=column + 1)
    return Recording(layout, [], start)


def write_id(recording: Recording) -> str:
    """Without the board's shape. Masked where that is quick, so that a link spoils nothing."""
    board = recording.layout.board
    start = ""
    if recording.start is not None:
        row, column = board.locate(recording.start)
        start = f"{column},{row},"
    digits = write_bitmap(recording.layout)
    if board.area > _MAX_MASKED_AREA:
        return f"{board.width}x{board.height}:{start}u{digits}"
    return f"{board.width}x{board.height}:{start}m{_masking(digits, board.area, undo=False)}"


def _read_parameters(text: str, shape: Shape) -> tuple[Board, int | None]:
    width, rest = _split_number(text)
    height, rest = _split_number(rest[1:]) if rest.startswith("x") else (width, rest)
    declared = whole_number(_split_number(rest[1:])[0]) if rest.startswith("n") else None
    flat = checked_board(width, height)
    return SHAPES[shape](flat.width, flat.height), declared


def _read_start(board: Board, description: str) -> tuple[int, str]:
    parts = description.split(",", 2)
    place = [number for number in map(whole_number, parts[:2]) if number is not None]
    if len(parts) < 3 or len(place) < 2:
        raise InputError("id-damaged")
    start = board.cell_at(place[1], place[0])
    if start is None:
        raise InputError("id-start-off-board", x=place[0], y=place[1])
    return start, parts[2]


def _split_number(text: str) -> tuple[str, str]:
    rest = text.lstrip(_DIGITS)
    return text[: len(text) - len(rest)], rest


def _masking(digits: str, area: int, undo: bool) -> str:
    """Each half of the bytes is scrambled with a hash of the other."""
    padded = digits + "0" * (len(digits) % 2)
    data = [int(padded[i : i + 2], 16) for i in range(0, len(padded), 2)]
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    if not undo:
        first = _scrambled(first, second)
    second = _scrambled(second, first)
    second[-1] &= 0xFF00 >> ((area - 1) % 8 + 1)  # Clears the bits past the last cell.
    if undo:
        first = _scrambled(first, second)
    return "".join([f"{byte:02x}" for byte in first + second])[: len(digits)]


def _scrambled(data: list[int], key: list[int]) -> list[int]:
    counters = [[ord(digit) for digit in str(i)] for i in range((len(data) + 19) // 20)]
    stream = digests(key, counters)
    return [data[i] ^ stream[i] for i in range(len(data))]
