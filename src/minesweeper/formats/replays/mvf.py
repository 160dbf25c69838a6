"""MVF replays, from Minesweeper Clone. They hold samples of the mouse, and no events."""

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.binary import Cursor
from minesweeper.formats.decoding import clean_name
from minesweeper.formats.layouts import checked_board, layout_from_places
from minesweeper.formats.replays import dates
from minesweeper.formats.replays.mouse import MouseReplay
from minesweeper.formats.replays.mvf_scrambling import unscrambling_tables
from minesweeper.rules.recording import Recording

_BANNER = b"\x11Minesweeper Clone"
_YEAR_DIGIT_AT = 27  # In the banner, whose years of copyright tell the version.
# By that digit: where the body starts, and the bytes to a sample.
_VERSIONS = {"5": (74, 5), "8": (74, 5), "6": (71, 6), "7": (71, 6)}
_WITHOUT_BANNER = (7, 5)
_KNOWN_LAYOUT_DIGIT = "8"  # Of a modified 0.97, whose players knew the layout.
_ASSISTED_MODES = (3, 4)  # A known layout, and cheating.
_OLD_LEVELS = ([8, 8, 0, 10], [16, 16, 0, 40], [30, 16, 0, 99])  # How 0.96 and earlier begin.
_LEFT, _MIDDLE, _RIGHT = 4, 2, 1
_BUTTONS = ((_LEFT, "l"), (_RIGHT, "r"), (_MIDDLE, "m"))
_OLD_BUTTONS = (0, 4, 2, 6, 1, 5, 3, 7)  # Before 0.97, the bits of left and right were swapped.
_SAMPLES_PER_SLICE = 300


def looks_like_mvf(data: bytes) -> bool:
    if _is_before_0_97(data):
        first_sample = 6 + 2 * data[3]
        return len(data) > first_sample + 8 and data[first_sample] == 0
    start = list(data[:16])
    has_date = len(start) == 16 and 1 <= start[7] <= 12 and start[9] == 7 and start[11] < 24
    return data[: len(_BANNER)] == _BANNER or (start[:2] == [0, 0] and has_date and start[2] != 32)


def begins_like_mvf(data: bytes) -> bool:
    return _is_before_0_97(data) or _BANNER.startswith(data[: len(_BANNER)])


def read_mvf(data: bytes) -> Task[Recording]:
    cursor = Cursor(data, "MVF")
    return (yield from _read_old(cursor) if _is_before_0_97(data) else _read_scrambled(cursor))


class _Sampler:
    """A filter that finds the presses and releases between one sample and the next."""

    def __init__(self, mouse: MouseReplay) -> None:
        self._mouse = mouse
        self._held = 0

    def add_sample(self, ms: int, held: int, x: int, y: int) -> None:
        if held == self._held:
            self._mouse.point(ms, x, y)
            return
        for action, changed in (("c", held & ~self._held), ("r", self._held & ~held)):
            for bit, initial in _BUTTONS:
                if changed & bit:
                    self._mouse.event(ms, initial + action, x, y)
        self._held = held


def _is_before_0_97(data: bytes) -> bool:
    return list(data[:4]) in _OLD_LEVELS


def _read_board(cursor: Cursor, counted_from: int) -> Task[MouseReplay]:
    board = checked_board(cursor.read_uint(), cursor.read_uint())
    cursor.part = "list of mines"
    stored = cursor.read_places(cursor.read_uint(2))
    places = [(row - counted_from, column - counted_from) for row, column in stored]
    return MouseReplay((yield from layout_from_places(board, places)))


def _read_scrambled(cursor: Cursor) -> Task[Recording]:
    digit = chr(cursor.read_bytes(_YEAR_DIGIT_AT + 1)[-1])
    if cursor.data[0] != 0 and digit not in _VERSIONS:
        raise InputError("mvf-version")
    cursor.at, sample_size = _WITHOUT_BANNER if cursor.data[0] == 0 else _VERSIONS[digit]
    month, day, year = cursor.read_uint(), cursor.read_uint(), cursor.read_uint(2)
    played_at = dates.from_parts(year, month, day, *cursor.read_bytes(3))
    _level, mode = cursor.read_bytes(2)
    cursor.skip(13 if sample_size == 5 else 3)  # The time and some counts.
    question_marks = cursor.read_uint() != 0
    mouse = yield from _read_board(cursor, counted_from=1)
    mouse.played_at, mouse.question_marks = played_at, question_marks
    is_modified = cursor.data[0] != 0 and digit == _KNOWN_LAYOUT_DIGIT
    mouse.assisted = is_modified or mode in _ASSISTED_MODES
    cursor.part = "events"
    player = clean_name(cursor.read_bytes(cursor.read_uint()))
    tables = unscrambling_tables(cursor.read_uint(2), sample_size)
    sampler, count = _Sampler(mouse), cursor.read_uint(3)
    unpack = _unpack_5_bytes if sample_size == 5 else _unpack_6_bytes
    while count > 0:
        samples = list(cursor.read_bytes(sample_size * min(count, _SAMPLES_PER_SLICE)))
        for at in range(0, len(samples), sample_size):
            plain = sum([tables[index][samples[at + index]] for index in range(sample_size)])
            sampler.add_sample(*unpack(plain))
        count -= _SAMPLES_PER_SLICE
        yield cursor.progress()
    cursor.part = "checksum"
    cursor.skip(32)
    return mouse.recording(player)


def _unpack_5_bytes(plain: int) -> tuple[int, int, int, int]:
    """Return the time, the buttons, x and y. It divides, because shifts are slow in Brython."""
    ms = plain // 2**28 % 1024 * 1000 + plain // 2**21 % 128 * 10
    return ms, plain % 8, plain // 2**12 % 512, plain // 2**3 % 512


def _unpack_6_bytes(plain: int) -> tuple[int, int, int, int]:
    x, y = plain // 2**14 % 2048 - 32, plain // 2**3 % 2048 - 32
    return plain // 2**25 % 2**22, plain % 8, x, y


def _read_old(cursor: Cursor) -> Task[Recording]:
    mouse = yield from _read_board(cursor, counted_from=0)
    mouse.question_marks = cursor.read_bytes(2)[0] != 0
    cursor.part = "events"
    end, final_ms, player = _read_old_ending(cursor)
    sampler, last_ms, x, y = _Sampler(mouse), 0, 0, 0
    while cursor.at + 8 <= end:
        sample = list(cursor.read_bytes(8))
        ms = sample[0] * 1000 + sample[1] * 10
        if not last_ms <= ms <= final_ms:
            break
        last_ms, x, y = ms, sample[3] * 256 + sample[4], sample[5] * 256 + sample[6]
        sampler.add_sample(ms, _OLD_BUTTONS[sample[2] % 8], x, y)
        if cursor.is_time_to_pause():
            yield cursor.progress()
    sampler.add_sample(final_ms, 0, x, y)
    return mouse.recording(player)


def _read_old_ending(cursor: Cursor) -> tuple[int, int, str]:
    """Return where the samples end, the final time and the player. Endings differ by version."""
    data = cursor.data
    if not data[-10:].isdigit():
        length, name = 125, data[-122:-22]
    elif data[-13:-10] == b"   ":
        length, name = 113, data[-110:-10]
    else:
        length, name = 13, b""
    end = len(data) - length
    if end < cursor.at or any(byte < 0x20 for byte in name):
        raise cursor.cut_off_error()
    return end, (data[end] * 256 + data[end + 1]) * 1000 + data[end + 2] * 10, clean_name(name)
