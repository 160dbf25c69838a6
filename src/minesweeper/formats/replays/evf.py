"""EVF replays, versions 0.0 to 0.4, from Metasweeper."""

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.binary import Cursor
from minesweeper.formats.decoding import player_name
from minesweeper.formats.layouts import checked_board, read_bitmap
from minesweeper.formats.replays import dates
from minesweeper.formats.replays.mouse import NUMBERED_EVENTS, MouseReplay, mode_moves_mines
from minesweeper.rules.recording import Recording

_EVENTS = {**NUMBERED_EVENTS, 9: "cc", 10: "l", 11: "r", 12: "m"}
_MOVE, _PRESET_FLAG, _LAST_MOUSE_EVENT = 1, 8, 12
_CONVERTED = 0x08
_NEWEST = 4
_MODES = 100  # Far more than there are.


def looks_like_evf(data: bytes) -> bool:
    """It has no signature, so its header has to make sense."""
    return len(data) >= 10 and data[0] <= _NEWEST and begins_like_evf(data)


def begins_like_evf(data: bytes) -> bool:
    """It may be cut off, or of a later version."""
    if len(data) < 10:
        return len(data) > 0 and data[0] <= _NEWEST
    at = _size_at(data[0])
    height, width, mines_high, mines_low, cell_size, mode_high, mode = data[at : at + 7]
    has_room = mines_high * 256 + mines_low < height * width
    return data[0] < 10 and has_room and cell_size > 0 and mode_high == 0 and mode < _MODES


def read_evf(data: bytes) -> Task[Recording]:
    cursor = Cursor(data, "EVF")
    version, summary = cursor.number(), cursor.number()
    if version > _NEWEST:
        raise InputError("evf-version", version=version)
    cursor.at = _size_at(version)
    height, width, count = cursor.number(), cursor.number(), cursor.number(2)
    cell_size, mode = cursor.number(), cursor.number(2)
    board = checked_board(width, height)
    player, played_at = (
        _read_details_v4(cursor, summary) if version == 4 else _read_details_v3(cursor)
    )
    bitmap_length = (board.area + 7) // 8
    if version in (2, 3) or (version < 2 and _has_device_id(cursor, bitmap_length, count)):
        cursor.string()
    cursor.part = "layout"
    bitmap = cursor.take(bitmap_length).hex()[: (board.area + 3) // 4]
    mouse = MouseReplay((yield from read_bitmap(board, bitmap, count)), cell_size)
    mouse.played_at = played_at
    mines_moved = mode_moves_mines(mode)
    cursor.part = "events"
    yield from (_read_events_v4 if version == 4 else _read_events_v3)(cursor, mouse)
    return mouse.recording(player_name(player), mines_moved)


def _size_at(version: int) -> int:
    """From 0.3 on, settings come first. Their writers disagree on what they mean."""
    return 2 if version < 3 else 3


def _read_details_v3(cursor: Cursor) -> tuple[bytes, str]:
    """Returns the player, and when the game began."""
    cursor.skip(5)
    strings = [cursor.string() for _ in range(7)]
    return strings[1], dates.from_text(strings[4][:40].decode("latin-1"))


def _has_device_id(cursor: Cursor, bitmap_length: int, mine_count: int) -> bool:
    """It came with 0.2, but ms_toollib writes that version as 0.0."""

    def is_layout_at(at: int) -> bool:
        following = list(cursor.data[at : at + bitmap_length + 1])
        mines = sum([byte.bit_count() for byte in following[:-1]])
        return (
            mines == mine_count and len(following) > 0 and 1 <= following[-1] <= _LAST_MOUSE_EVENT
        )

    after_id = cursor.data.find(b"\0", cursor.at, cursor.at + 200) + 1
    return not is_layout_at(cursor.at) and after_id > 0 and is_layout_at(after_id)


def _read_details_v4(cursor: Cursor, summary: int) -> tuple[bytes, str]:
    """Returns the player, and when the game began."""
    cursor.skip(8)
    microseconds = cursor.number(8)
    cursor.skip(8)
    strings = [cursor.string() for _ in range(6 if summary & _CONVERTED else 4)]
    cursor.skip(cursor.number(2))
    return strings[-3], dates.from_unix(microseconds // 1_000_000)


def _read_events_v3(cursor: Cursor, mouse: MouseReplay) -> Task[None]:
    code = cursor.number()
    while code not in (0, 255):
        _event(mouse, code, cursor.number(3), cursor.number(2), cursor.number(2))
        if cursor.is_time_to_pause():
            yield cursor.progress()
        code = cursor.number()
    cursor.part = "checksum"
    cursor.skip(32 if code == 0 else 0)


def _read_events_v4(cursor: Cursor, mouse: MouseReplay) -> Task[None]:
    for _ in range(cursor.number(2)):  # The names of custom statistics.
        cursor.string()
        yield 0.0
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
        if cursor.is_time_to_pause():
            yield cursor.progress()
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
