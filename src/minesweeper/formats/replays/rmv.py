"""RMV replays, versions 1 and 2, from Viennasweeper."""

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.binary import Cursor
from minesweeper.formats.decoding import clean_name
from minesweeper.formats.layouts import checked_board, layout_from_places
from minesweeper.formats.replays import dates
from minesweeper.formats.replays.mouse import NUMBERED_EVENTS, MouseReplay
from minesweeper.rules.recording import Recording

_SECTIONS = {
    1: ("result", "program", "player", "board", "flags", "properties", "events", "checksum"),
    2: ("program", "player", "board", "flags", "properties", "extensions", "events", "checksum"),
}
_BOARD_CORNER = {1: (12, 56), 2: (0, 0)}  # In pixels.
_ENDINGS = (15, 16, 17)
_MOVE, _SHORT_MOVE = 1, 28
_HALF_BYTES = [*range(8), *range(-8, 0)]  # Signed.


def looks_like_rmv(data: bytes) -> bool:
    return data[:4] == b"*rmv"


def read_rmv(data: bytes) -> Task[Recording]:
    cursor = Cursor(data, "RMV")
    cursor.skip(4)
    version = cursor.read_uint(2)
    if version not in _SECTIONS:
        raise InputError("rmv-version", version=version)
    cursor.skip(4 if version == 1 else 6)
    names = _SECTIONS[version]
    lengths = [(name, cursor.read_uint(4 if name == "events" else 2)) for name in names]
    sections = {}
    for name, length in lengths:
        cursor.part = name
        sections[name] = cursor.section(length)
    mouse = yield from _set_up(sections["board"], sections["properties"], version)
    player, flags = sections["player"], sections["flags"]
    has_name = player.has_more() and player.read_uint(2) > 0
    name = clean_name(player.read_bytes(player.read_uint())) if has_name else ""
    for row, column in flags.read_places(flags.read_uint(2)) if flags.has_more() else []:
        cell = mouse.game.board.cell_at(row, column)
        if cell is None:
            raise InputError("rmv-flag")
        mouse.move(0, "flag", cell)
    yield from _read_events(sections["events"], mouse, version)
    return mouse.recording(name)


def _set_up(board: Cursor, properties: Cursor, version: int) -> Task[MouseReplay]:
    """Read the board and the properties, and return a replay that is ready for the events."""
    played_at = dates.from_unix(board.read_uint(4))
    empty = checked_board(board.read_uint(), board.read_uint())
    layout = yield from layout_from_places(empty, board.read_places(board.read_uint(2)))
    values = properties.read_bytes(4 if version == 1 else 7)
    mouse = MouseReplay(layout, 16 if version == 1 else values[6])
    mouse.played_at = played_at
    mouse.question_marks = values[0] != 0
    mouse.set_mode(values[2])
    return mouse


def _read_events(cursor: Cursor, mouse: MouseReplay, version: int) -> Task[None]:
    left, top = _BOARD_CORNER[version]
    ms = x = y = 0
    code = cursor.read_uint()
    while code not in _ENDINGS:
        if code == _MOVE or code in NUMBERED_EVENTS:
            ms = cursor.read_uint(3)
            cursor.skip(1)
            x, y = cursor.read_int16() - left, cursor.read_int16() - top
        elif code == _SHORT_MOVE:
            ms += cursor.read_uint()
            across, down = divmod(cursor.read_uint(), 16)
            x, y = x + _HALF_BYTES[across], y + _HALF_BYTES[down]
        elif code == 0:
            cursor.skip(4)
        elif 9 <= code < _SHORT_MOVE:  # A cell was redrawn.
            cursor.skip(2)
        else:
            raise InputError("unknown-event", format="RMV", code=code)
        if code in NUMBERED_EVENTS:
            mouse.event(ms, NUMBERED_EVENTS[code], x, y)
        elif code in (_MOVE, _SHORT_MOVE):
            mouse.point(ms, x, y)
        if cursor.is_time_to_pause():
            yield cursor.progress()
        code = cursor.read_uint()
