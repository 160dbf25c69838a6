"""EVF replays, versions 0.0 to 0.4, from Metasweeper."""

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.binary import Cursor
from minesweeper.formats.decoding import clean_name
from minesweeper.formats.layouts import checked_board, read_bitmap
from minesweeper.formats.replays import dates
from minesweeper.formats.replays.mouse import NUMBERED_EVENTS, MouseReplay
from minesweeper.rules.recording import Recording

_EVENTS = {**NUMBERED_EVENTS, 9: "cc", 10: "l", 11: "r", 12: "m"}
_MOVE, _PRESET_FLAG, _LAST_MOUSE_EVENT = 1, 8, 12
_CONVERTED = 0x08
_NEWEST = 4
_MODES = 100  # Far more than there are.


def looks_like_evf(data: bytes) -> bool:
    """Tell whether the header makes sense, since the format has no signature."""
    return len(data) >= 10 and data[0] <= _NEWEST and begins_like_evf(data)


def begins_like_evf(data: bytes) -> bool:
    """Tell whether this could be an EVF file, even if cut off or of a later version."""
    if len(data) < 10:
        return len(data) > 0 and data[0] <= _NEWEST
    at = _offset_of_size(data[0])
    height, width, mines_high, mines_low, cell_size, mode_high, mode = data[at : at + 7]
    has_room = mines_high * 256 + mines_low < height * width
    return data[0] < 10 and has_room and cell_size > 0 and mode_high == 0 and mode < _MODES


def read_evf(data: bytes) -> Task[Recording]:
    cursor = Cursor(data, "EVF")
    version, summary = cursor.read_uint(), cursor.read_uint()
    if version > _NEWEST:
        raise InputError("evf-version", version=version)
    cursor.at = _offset_of_size(version)
    height, width, count = cursor.read_uint(), cursor.read_uint(), cursor.read_uint(2)
    cell_size, mode = cursor.read_uint(), cursor.read_uint(2)
    board = checked_board(width, height)
    if version == 4:
        player, played_at = _player_and_date_v4(cursor, summary)
    else:
        player, played_at = _player_and_date_v3(cursor)
    bitmap_length = (board.area + 7) // 8
    if version in (2, 3) or (version < 2 and _has_device_id(cursor, bitmap_length, count)):
        cursor.read_string()
    cursor.part = "layout"
    bitmap = cursor.read_bytes(bitmap_length).hex()[: (board.area + 3) // 4]
    mouse = MouseReplay((yield from read_bitmap(board, bitmap, count)), cell_size)
    mouse.played_at = played_at
    mouse.set_mode(mode)
    cursor.part = "events"
    read_events = _read_events_v4 if version == 4 else _read_events_v3
    yield from read_events(cursor, mouse)
    return mouse.recording(player)


def _offset_of_size(version: int) -> int:
    """Return where the size is. From 0.3 on it follows settings, on which writers disagree."""
    return 2 if version < 3 else 3


def _player_and_date_v3(cursor: Cursor) -> tuple[str, str]:
    cursor.skip(5)
    strings = [cursor.read_string() for _ in range(7)]
    return clean_name(strings[1]), dates.from_text(strings[4][:40].decode("latin-1"))


def _has_device_id(cursor: Cursor, bitmap_length: int, mine_count: int) -> bool:
    """Tell whether a device id is next. It came with 0.2, which ms_toollib writes as 0.0."""

    def is_layout_at(at: int) -> bool:
        following = list(cursor.data[at : at + bitmap_length + 1])
        mines = sum([byte.bit_count() for byte in following[:-1]])
        is_event_next = len(following) > 0 and 1 <= following[-1] <= _LAST_MOUSE_EVENT
        return mines == mine_count and is_event_next

    after_id = cursor.data.find(b"\0", cursor.at, cursor.at + 200) + 1
    return not is_layout_at(cursor.at) and after_id > 0 and is_layout_at(after_id)


def _player_and_date_v4(cursor: Cursor, summary: int) -> tuple[str, str]:
    cursor.skip(8)
    microseconds = cursor.read_uint(8)
    cursor.skip(8)
    strings = [cursor.read_string() for _ in range(6 if summary & _CONVERTED else 4)]
    cursor.skip(cursor.read_uint(2))
    encoding = strings[2].decode("latin-1") if summary & _CONVERTED else ""
    return clean_name(strings[-3], encoding), dates.from_unix(microseconds // 1_000_000)


def _read_events_v3(cursor: Cursor, mouse: MouseReplay) -> Task[None]:
    code = cursor.read_uint()
    while code not in (0, 255):
        _pass_event(mouse, code, cursor.read_uint(3), cursor.read_uint(2), cursor.read_uint(2))
        if cursor.is_time_to_pause():
            yield cursor.progress()
        code = cursor.read_uint()
    cursor.part = "checksum"
    cursor.skip(32 if code == 0 else 0)


def _read_events_v4(cursor: Cursor, mouse: MouseReplay) -> Task[None]:
    for _ in range(cursor.read_uint(2)):  # The names of custom statistics.
        cursor.read_string()
        yield 0.0
    ms = x = y = 0
    code = cursor.read_uint()
    while code != 0:
        ms += cursor.read_uint(2 if code == 255 else 1)
        if code <= _LAST_MOUSE_EVENT:
            x += cursor.read_int16()
            y += cursor.read_int16()
            _pass_event(mouse, code, ms, x, y)
        elif code == 200:
            cursor.skip(10)
        elif code == 201:
            cursor.skip(2)
            cursor.read_string()
        elif code not in (81, 82, 83, 99, 255):
            raise InputError("evf-event", code=code)
        if cursor.is_time_to_pause():
            yield cursor.progress()
        code = cursor.read_uint()
    cursor.part = "checksum"
    cursor.skip(cursor.read_uint(2))


def _pass_event(mouse: MouseReplay, code: int, ms: int, x: int, y: int) -> None:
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
