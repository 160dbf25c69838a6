"""AVF replays, from Minesweeper Arbiter."""

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.binary import Cursor
from minesweeper.formats.decoding import clean_name
from minesweeper.formats.layouts import checked_board, layout_from_places
from minesweeper.formats.replays import dates
from minesweeper.formats.replays.mouse import MouseReplay
from minesweeper.rules.layout import Layout
from minesweeper.rules.recording import Recording

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_MOVE = 1
_EVENTS_PER_POINT = 16
_EVENTS_PER_SLICE = 1024
_MAX_FILLER = 4000  # More bytes than ever lie between two parts.
_MAX_MINE_LIST = 2 * 256 * 256  # In bytes.
_EVENTS = {3: "lc", 5: "lr", 21: "lr", 11: "sc", 9: "rc", 17: "rr", 145: "rr"}
_EVENTS.update({33: "mc", 65: "mr", 193: "mr"})
_QUESTION_MARKS_ON = 17


def looks_like_avf(data: bytes) -> bool:
    return begins_like_avf(data) and _find_summary(data, 6) >= 0


def begins_like_avf(data: bytes) -> bool:
    return len(data) > 5 and 3 <= data[5] <= _CUSTOM


def read_avf(data: bytes) -> Task[Recording]:
    cursor = Cursor(data, "AVF")
    mouse = MouseReplay((yield from _read_layout(cursor)))
    cursor.part = "summary"
    summary = _find_summary(data, cursor.at)
    cursor.at = data.find(b"]", summary, summary + 256) + 1
    if summary < 0 or cursor.at == 0:
        raise cursor.cut_off_error()
    mouse.question_marks = data[summary - 2] == _QUESTION_MARKS_ON
    mouse.played_at = _start_time(data[summary : cursor.at].decode("latin-1"))
    yield from _read_events(cursor, mouse)
    cursor.part = "trailer"
    if data.find(b"cs=", cursor.at - 8, cursor.at + _MAX_FILLER) < 0:
        raise cursor.cut_off_error()
    trailer = data[max(cursor.at, len(data) - _MAX_FILLER) :].split(b"\r")
    signed = len(trailer) > 2 and trailer[-1].startswith(b"Minesweeper Arbiter")
    return mouse.recording(clean_name(trailer[-2]) if signed else "")


def _read_layout(cursor: Cursor) -> Task[Layout]:
    cursor.skip(5)
    level = cursor.read_uint()
    if level == _CUSTOM:
        width, height, count = cursor.read_uint() + 1, cursor.read_uint() + 1, cursor.read_uint(2)
    else:
        width, height, count = _LEVELS[level]
    cursor.part = "list of mines"
    # Unlike the other formats, AVF gives the row first and counts from 1.
    places = [(row - 1, column - 1) for column, row in cursor.read_places(count)]
    return (yield from layout_from_places(checked_board(width, height), places))


def _find_summary(data: bytes, start: int) -> int:
    """Find "[", a level digit and "|" together, or return -1. A lone "[" can come earlier."""
    at = data.find(b"|", start, _MAX_MINE_LIST + _MAX_FILLER)
    while at >= 0 and not (data[at - 2] == ord("[") and ord("0") <= data[at - 1] <= ord("3")):
        at = data.find(b"|", at + 1, _MAX_MINE_LIST + _MAX_FILLER)
    return at - 2 if at >= 0 else -1


def _start_time(summary: str) -> str:
    """Read when the game began, which follows the level and the size of a custom board."""
    fields = [field for field in summary.split("|")[1:] if not field.startswith("W")]
    return dates.from_text(fields[0]) if fields else ""


def _read_events(cursor: Cursor, mouse: MouseReplay) -> Task[None]:
    data = cursor.data
    cursor.part = "events"
    for _ in range(_MAX_FILLER):  # Past the filler: the first event has x below 512, in second 1.
        first = cursor.skip(3)
        if data[first + 1] <= 1 and data[first + 2] == 1:
            break
        cursor.at = first + 1
    for at in range(first, len(data), 8 * _EVENTS_PER_SLICE):
        # Nine events in ten only move the pointer. A profile says to pass over most in plain lists.
        end, next_point = min(len(data), at + 8 * _EVENTS_PER_SLICE), 0
        codes, seconds = list(data[at:end:8]), list(data[at + 2 : end : 8])
        for index in range((end - at) // 8):
            if seconds[index] == 0 and data[at + 8 * index + 6] == 0:
                cursor.at = at + 8 * index + 8
                return
            if codes[index] != _MOVE:
                _read_event(data, at + 8 * index, mouse)
            elif index >= next_point:
                next_point = index + _EVENTS_PER_POINT
                _read_event(data, at + 8 * index, mouse)
        yield end / len(data)
    raise cursor.cut_off_error()


def _read_event(data: bytes, at: int, mouse: MouseReplay) -> None:
    """Read the event of eight bytes at `at`. Each number's high and low bytes lie apart."""
    code = data[at]
    if code != _MOVE and code not in _EVENTS:
        raise InputError("unknown-event", format="AVF", code=code)
    ms = (data[at + 6] * 256 + data[at + 2] - 1) * 1000 + data[at + 4] * 10
    x, y = data[at + 1] * 256 + data[at + 3], data[at + 5] * 256 + data[at + 7]
    if code == _MOVE:
        mouse.point(ms, x, y)
    else:
        mouse.event(ms, _EVENTS[code], x, y)
