"""RMV replays, versions 1 and 2, from Viennasweeper."""

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.binary import Cursor
from minesweeper.formats.decoding import player_name
from minesweeper.formats.layouts import checked_board, layout_from_places
from minesweeper.formats.replays import dates
from minesweeper.formats.replays.mouse import NUMBERED_EVENTS, MouseReplay, mode_moves_mines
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
    version = cursor.number(2)
    if version not in _SECTIONS:
        raise InputError("rmv-version", version=version)
    cursor.skip(4 if version == 1 else 6)
    lengths = [(name, cursor.number(4 if name == "events" else 2)) for name in _SECTIONS[version]]
    sections = {}
    for name, length in lengths:
        cursor.part = name
        sections[name] = cursor.section(length)
    mouse, mines_moved = yield from _set_up(sections["board"], sections["properties"], version)
    player, flags = sections["player"], sections["flags"]
    name = (
        player_name(player.take(player.number())) if player.has_more() and player.number(2) else ""
    )
    for row, column in flags.places(flags.number(2)) if flags.has_more() else []:
        cell = mouse.game.board.cell_at(row, column)
        if cell is None:
            raise InputError("rmv-flag")
        mouse.move(0, "flag", cell)
    yield from _read_events(sections["events"], mouse, version)
    return mouse.recording(name, mines_moved)


def _set_up(board: Cursor, properties: Cursor, version: int) -> Task[tuple[MouseReplay, bool]]:
    """Also says whether the game's mode moves mines."""
    played_at = dates.from_unix(board.number(4))
    empty = checked_board(board.number(), board.number())
    layout = yield from layout_from_places(empty, board.places(board.number(2)))
    values = properties.take(4 if version == 1 else 7)
    mouse = MouseReplay(layout, 16 if version == 1 else values[6])
    mouse.played_at = played_at
    mouse.question_marks = values[0] != 0
    return mouse, mode_moves_mines(values[2])


def _read_events(cursor: Cursor, mouse: MouseReplay, version: int) -> Task[None]:
    left, top = _BOARD_CORNER[version]
    ms = x = y = 0
    code = cursor.number()
    while code not in _ENDINGS:
        if code == _MOVE or code in NUMBERED_EVENTS:
            ms = cursor.number(3)
            cursor.skip(1)
            x, y = cursor.signed() - left, cursor.signed() - top
        elif code == _SHORT_MOVE:
            ms += cursor.number()
            across, down = divmod(cursor.number(), 16)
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
        code = cursor.number()
