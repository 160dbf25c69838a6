"""AVF replays, from Minesweeper Arbiter."""

from minesweeper.base.errors import InputError
from minesweeper.formats.binary import Cursor
from minesweeper.formats.decoding import player_name
from minesweeper.formats.layouts import checked_board, layout_from_places
from minesweeper.formats.replays import dates
from minesweeper.formats.replays.mouse import MouseReplay
from minesweeper.rules.layout import Layout
from minesweeper.rules.recording import Recording

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_MOVE = 1
_EVENTS_PER_POINT = 16
_EVENTS = {3: "lc", 5: "lr", 21: "lr", 11: "sc", 9: "rc", 17: "rr", 145: "rr"}
_EVENTS.update({33: "mc", 65: "mr", 193: "mr"})
_QUESTION_MARKS_ON = 17


def looks_like_avf(data: bytes) -> bool:
    return len(data) > 5 and 3 <= data[5] <= _CUSTOM and _find_summary(data, 6) >= 0


def read_avf(data: bytes) -> Recording:
    cursor = Cursor(data, "AVF")
    mouse = MouseReplay(_read_layout(cursor))
    cursor.part = "summary"
    summary = _find_summary(data, cursor.at)
    cursor.at = data.find(b"]", summary) + 1
    if summary < 0 or cursor.at == 0:
        raise cursor.cut_off()
    mouse.question_marks = data[summary - 2] == _QUESTION_MARKS_ON
    mouse.played_at = _start_time(data[summary : cursor.at].decode("latin-1"))
    _read_events(cursor, mouse)
    cursor.part = "trailer"
    if data.find(b"cs=", cursor.at - 8) < 0:
        raise cursor.cut_off()
    trailer = data[cursor.at :].split(b"\r")
    signed = len(trailer) > 2 and trailer[-1].startswith(b"Minesweeper Arbiter")
    return mouse.recording(player_name(trailer[-2]) if signed else "")


def _read_layout(cursor: Cursor) -> Layout:
    cursor.skip(5)
    level = cursor.number()
    if level == _CUSTOM:
        width, height, count = cursor.number() + 1, cursor.number() + 1, cursor.number(2)
    elif level in _LEVELS:
        width, height, count = _LEVELS[level]
    else:
        raise InputError("avf-level", level=level)
    cursor.part = "list of mines"
    # Unlike the other formats, AVF gives the row first and counts from 1.
    places = [(row - 1, column - 1) for column, row in cursor.places(count)]
    return layout_from_places(checked_board(width, height), places)


def _find_summary(data: bytes, start: int) -> int:
    """Where "[", a level digit and "|" stand together. A lone "[" can come earlier."""
    found = [data.find(mark, start) for mark in (b"[0|", b"[1|", b"[2|", b"[3|")]
    return min([place for place in found if place >= 0], default=-1)


def _start_time(summary: str) -> str:
    """It follows the level, and the size of a custom board."""
    fields = [field for field in summary.split("|")[1:] if not field.startswith("W")]
    return dates.from_text(fields[0]) if fields else ""


def _read_events(cursor: Cursor, mouse: MouseReplay) -> None:
    data = cursor.data
    cursor.part = "events"
    while True:  # Past the filler: the first event has x below 512, in second 1.
        at = cursor.skip(3)
        if data[at + 1] <= 1 and data[at + 2] == 1:
            break
        cursor.at = at + 1
    # Nine events in ten only move the pointer. A profile says to pass over most in plain lists.
    next_point = 0
    codes, seconds = list(data[at::8]), list(data[at + 2 :: 8])
    for index in range((len(data) - at) // 8):
        if seconds[index] == 0 and data[at + 8 * index + 6] == 0:
            cursor.at = at + 8 * index + 8
            return
        if codes[index] != _MOVE:
            _read_event(data, at + 8 * index, mouse)
        elif index >= next_point:
            next_point = index + _EVENTS_PER_POINT
            _read_event(data, at + 8 * index, mouse)
    raise cursor.cut_off()


def _read_event(data: bytes, at: int, mouse: MouseReplay) -> None:
    """Each number's high and low bytes lie apart."""
    code = data[at]
    if code != _MOVE and code not in _EVENTS:
        raise InputError("unknown-event", format="AVF", code=code)
    ms = (data[at + 6] * 256 + data[at + 2] - 1) * 1000 + data[at + 4] * 10
    x, y = data[at + 1] * 256 + data[at + 3], data[at + 5] * 256 + data[at + 7]
    if code == _MOVE:
        mouse.point(ms, x, y)
    else:
        mouse.event(ms, _EVENTS[code], x, y)
