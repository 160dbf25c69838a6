"""Moves and the pointer's path as text, about four characters to a move or a point.

Each move is two numbers: the milliseconds since the last, and 4 x its cell + its kind. Each point
is three: the hundredths of a second since the last, across and down. A number is written in base
46, lowest digit first, with its last digit in `_LAST` and the others in `_MORE`.
"""

from minesweeper.formats.documents import damaged
from minesweeper.rules.move import Move, MoveKind
from minesweeper.rules.recording import Point

_KINDS: list[MoveKind] = ["reveal", "flag", "chord", "validate"]
_LAST = "!#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNO"
_MORE = "PQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~"
_MOST_POINTS = 350
_BASE = len(_LAST)
_LARGEST_PLACE = _BASE**8


def pack_moves(moves: list[Move]) -> str:
    numbers, latest = [], 0
    for move in moves:
        numbers += [move.ms - latest, 4 * move.cell + _KINDS.index(move.kind)]
        latest = move.ms
    return _pack(numbers)


def unpack_moves(text: str, width: int) -> list[list[object]]:
    """Unpack moves into the rows of a save, which still have to be checked."""
    numbers = _unpack(text, "moves", per_item=2)
    rows: list[list[object]] = []
    ms = 0
    for index in range(0, len(numbers), 2):
        ms += numbers[index]
        cell, kind = divmod(numbers[index + 1], 4)
        rows.append([ms, _KINDS[kind], cell // width, cell % width])
    return rows


def count_moves(text: str) -> int | None:
    """Count packed moves without unpacking them, or return None if they cannot be right."""
    numbers = sum([text.count(digit) for digit in _LAST])
    digits = numbers + sum([text.count(digit) for digit in _MORE])
    return numbers // 2 if digits == len(text) and numbers % 2 == 0 else None


def pack_pointer(points: tuple[Point, ...]) -> str:
    """Pack the pointer's path, thinned to take no more room than an Expert game's moves."""
    numbers, latest = [], 0
    for ms, across, down in points[:: 1 + len(points) // _MOST_POINTS]:
        hundredths = ms // 10
        numbers += [hundredths - latest, across, down]
        latest = hundredths
    return _pack(numbers)


def unpack_pointer(text: str) -> tuple[Point, ...]:
    numbers = _unpack(text, "pointer", per_item=3)
    points, ms = [], 0
    for index in range(0, len(numbers), 3):
        ms += numbers[index] * 10
        points.append((ms, numbers[index + 1], numbers[index + 2]))
    return tuple(points)


def _pack(numbers: list[int]) -> str:
    digits = []
    for number in numbers:
        rest = number
        while rest >= _BASE:
            digits.append(_MORE[rest % _BASE])
            rest //= _BASE
        digits.append(_LAST[rest])
    return "".join(digits)


def _unpack(text: str, field: str, per_item: int) -> list[int]:
    numbers, number, place = [], 0, 1
    for digit in text:
        if digit in _LAST:
            numbers.append(number + place * _LAST.index(digit))
            number, place = 0, 1
        elif digit in _MORE and place < _LARGEST_PLACE:
            number, place = number + place * _MORE.index(digit), place * _BASE
        else:
            raise damaged(field)
    if place > 1 or len(numbers) % per_item:
        raise damaged(field)
    return numbers
