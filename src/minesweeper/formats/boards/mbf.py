"""MBF and ABF boards, binary or as hex text: width, height, a count, then x and y per mine."""

from minesweeper.base.errors import InputError
from minesweeper.formats.binary import Cursor
from minesweeper.formats.layouts import checked_board, layout_from_places, require_flat
from minesweeper.rules.recording import Recording

HEX_ALPHABET = "0123456789abcdef"
_MAX_SIDE = 255


def has_mbf_length(data: bytes) -> bool:
    return len(data) >= 4 and len(data) == 4 + 2 * (data[2] * 256 + data[3])


def read_mbf(data: bytes) -> Recording:
    cursor = Cursor(data, "MBF")
    board = checked_board(cursor.number(), cursor.number())
    count = cursor.number(2)
    if not has_mbf_length(data):
        raise InputError("mbf-length", declared=count, expected=4 + 2 * count, found=len(data))
    return Recording(layout_from_places(board, cursor.places(count)), [])


def read_mbf_hex(lines: list[str]) -> Recording:
    try:
        return _read_hex(lines)
    except InputError as error:
        # A title such as "2026" passes for hex. The length check shows if it was one.
        if len(lines) > 1 and any(len(word) != 2 for word in lines[0].split()):
            try:
                return _read_hex(lines[1:])
            except InputError:
                raise error from None
        raise


def _read_hex(lines: list[str]) -> Recording:
    digits = "".join(" ".join(lines).lower().split())
    stray = digits.strip(HEX_ALPHABET)
    if stray:
        raise InputError("mbf-not-hex", letter=stray[0])
    if len(digits) % 2:
        raise InputError("mbf-odd-digits")
    return read_mbf(bytes.fromhex(digits))


def write_mbf(recording: Recording) -> bytes:
    layout, board = recording.layout, recording.layout.board
    require_flat(layout, "MBF")
    if max(board.width, board.height) > _MAX_SIDE:
        raise InputError("mbf-too-large", most=_MAX_SIDE, width=board.width, height=board.height)
    places = sorted([board.locate(mine)[::-1] for mine in layout.mines])
    header = [board.width, board.height, *divmod(len(places), 256)]
    return bytes(header + [part for place in places for part in place])
