"""EVF replays, versions 0.2 to 0.4, from Metasweeper."""

from minesweeper.base.errors import InputError
from minesweeper.formats.binary import Cursor
from minesweeper.formats.decoding import player_name
from minesweeper.formats.layouts import checked_board, read_bitmap
from minesweeper.formats.replays import dates
from minesweeper.formats.replays.mouse import NUMBERED_EVENTS, MouseReplay, mode_moves_mines
from minesweeper.rules.recording import Recording

_EVENTS = {**NUMBERED_EVENTS, 9: "cc", 10: "l", 11: "r", 12: "m"}
_MOVE, _PRESET_FLAG, _LAST_MOUSE_EVENT = 1, 8, 12
_CONVERTED = 0x08
_VERSIONS = (2, 3, 4)


def looks_like_evf(data: bytes) -> bool:
    return bool(data) and data[0] in _VERSIONS


def read_evf(data: bytes) -> Recording:
    cursor = Cursor(data, "EVF")
    version, summary = cursor.number(), cursor.number()
    if version not in _VERSIONS:
        raise InputError("evf-version", version=version)
    cursor.skip(0 if version == 2 else 1)  # Settings; its writers disagree on what they mean.
    height, width, count = cursor.number(), cursor.number(), cursor.number(2)
    cell_size, mode = cursor.number(), cursor.number(2)
    board = checked_board(width, height)
    player, played_at = (
        _read_details_v4(cursor, summary) if version == 4 else _read_details_v3(cursor)
    )
    cursor.part = "layout"
    bitmap = cursor.take((board.area + 7) // 8).hex()[: (board.area + 3) // 4]
    mouse = MouseReplay(read_bitmap(board, bitmap, count), cell_size)
    mouse.played_at = played_at
    mines_moved = mode_moves_mines(mode)
    cursor.part = "events"
    (_read_events_v4 if version == 4 else _read_events_v3)(cursor, mouse)
    return mouse.recording(player_name(player), mines_moved)


def _read_details_v3(cursor: Cursor) -> tuple[bytes, str]:
    """Returns the player, and when the game began."""
    cursor.skip(5)
    strings = [cursor.string() for _ in range(8)]
    return strings[1], dates.from_text(strings[4].decode("latin-1"))


def _read_details_v4(cursor: Cursor, summary: int) -> tuple[bytes, str]:
    """Returns the player, and when the game began."""
    cursor.skip(8)
    microseconds = cursor.number(8)
    cursor.skip(8)
    strings = [cursor.string() for _ in range(6 if summary & _CONVERTED else 4)]
    cursor.skip(cursor.number(2))
    return strings[-3], dates.from_unix(microseconds // 1_000_000)


def _read_events_v3(cursor: Cursor, mouse: MouseReplay) -> None:
    code = cursor.number()
    while code not in (0, 255):
        _event(mouse, code, cursor.number(3), cursor.number(2), cursor.number(2))
        code = cursor.number()
    cursor.part = "checksum"
    cursor.skip(32 if code == 0 else 0)


def _read_events_v4(cursor: Cursor, mouse: MouseReplay) -> None:
    for _ in range(cursor.number(2)):
        cursor.string()
    ms = x = y = 0
    code = cursor.number()
    while code != 0:
        ms += cursor.number(2 if code == 255 else 1)
        if code <= _LAST_MOUSE_EVENT:
            x += cursor.signed()
            y += cursor.signed()
            _event(mouse, code, ms, x, y)
        elif code == 200:
            cursor.skip(10)
        elif code == 201:
            cursor.skip(2)
            cursor.string()
        elif code not in (81, 82, 83, 99, 255):
            raise InputError("evf-event", code=code)
        code = cursor.number()
    cursor.part = "checksum"
    cursor.skip(cursor.number(2))


def _event(mouse: MouseReplay, code: int, ms: int, x: int, y: int) -> None:
    if code in _EVENTS:
        mouse.event(ms, _EVENTS[code], x, y)
    elif code == _PRESET_FLAG:
        cell = mouse.cell_under(x, y)
        if cell is not None:
            mouse.move(ms, "flag", cell)
    elif code == _MOVE:
        mouse.point(ms, x, y)
    else:
        raise InputError("evf-event", code=code)
