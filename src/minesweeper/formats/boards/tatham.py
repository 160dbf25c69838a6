"""Game ids from Simon Tatham's Mines, such as `9x9:7,5,me43b26ffcf90970417c60`."""

from hashlib import sha1

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task, finish, parts_of
from minesweeper.base.untrusted import whole_number
from minesweeper.formats.layouts import (
    HEX_DIGITS,
    check_bitmap,
    checked_board,
    read_bitmap,
    write_bitmap,
)
from minesweeper.rules.board import Board, Shape
from minesweeper.rules.layout import MINE
from minesweeper.rules.recording import Recording
from minesweeper.rules.shapes import SHAPES

_DIGITS = "0123456789"
_MAX_MASKED_AREA = 10_000  # Nobody reads the mines off a longer id.


def looks_like_id(line: str) -> bool:
    """Tell a game id from other text, such as a time of day, a score or a numbered heading."""
    parameters, separator, description = line[:60].lower().replace("#", ":", 1).partition(":")
    if not (separator and _split_leading_digits(parameters)[0] and parameters.isalnum()):
        return False
    if "x" in parameters:
        return not description.startswith(" ")
    if line[len(parameters)] == "#":
        return description.isalnum()
    has_start = description.count(",") == 2 and _split_leading_digits(description)[0] != ""
    bitmap = "".join(description.split(",")[-1].split())
    return (has_start or bitmap[:1] in ("m", "u")) and not bitmap[1:].strip(HEX_DIGITS)


def read_id(text: str, shape: Shape = "flat") -> Task[Recording]:
    """Read a game id. It says nothing of the board's shape; a link gives that beside it."""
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
        digits = yield from _mask(digits, board.area, undo=True)
    layout = yield from read_bitmap(board, digits, declared)
    if start is not None and layout.numbers[start] == MINE:
        row, column = board.locate(start)
        raise InputError("id-start-is-mine", row=row + 1, column=column + 1)
    return Recording(layout, [], start)


def write_id(recording: Recording) -> str:
    """Write a game id, masked so that a link spoils nothing. It leaves out the board's shape."""
    board = recording.layout.board
    start = ""
    if recording.start is not None:
        row, column = board.locate(recording.start)
        start = f"{column},{row},"
    digits = write_bitmap(recording.layout)
    if board.area > _MAX_MASKED_AREA:
        return f"{board.width}x{board.height}:{start}u{digits}"
    masked = finish(_mask(digits, board.area, undo=False))
    return f"{board.width}x{board.height}:{start}m{masked}"


def _read_parameters(text: str, shape: Shape) -> tuple[Board, int | None]:
    width, rest = _split_leading_digits(text)
    height, rest = _split_leading_digits(rest[1:]) if rest.startswith("x") else (width, rest)
    declared = whole_number(_split_leading_digits(rest[1:])[0]) if rest.startswith("n") else None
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


def _split_leading_digits(text: str) -> tuple[str, str]:
    rest = text.lstrip(_DIGITS)
    return text[: len(text) - len(rest)], rest


def _mask(digits: str, area: int, undo: bool) -> Task[str]:
    """Apply or `undo` Tatham's mask, which scrambles each half with a hash of the other."""
    data = list(bytes.fromhex(digits + "0" * (len(digits) % 2)))
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    if not undo:
        first = yield from _xor_with_hash(first, second)
    second = yield from _xor_with_hash(second, first)
    second[-1] &= 0xFF00 >> ((area - 1) % 8 + 1)  # Clears the bits past the last cell.
    if undo:
        first = yield from _xor_with_hash(first, second)
    return bytes(first + second).hex()[: len(digits)]


def _xor_with_hash(data: list[int], key: list[int]) -> Task[list[int]]:
    prefix = bytes(key)
    scrambled: list[int] = []
    for counter, part in enumerate(parts_of(data, 20)):
        stream = list(sha1(prefix + str(counter).encode()).digest())
        scrambled += [part[index] ^ stream[index] for index in range(len(part))]
        yield 0.0
    return scrambled
