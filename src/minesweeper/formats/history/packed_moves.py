"""Moves as text, about four characters to a move.

Each move is two numbers: the milliseconds since the last, and 4 x its cell + its kind. A number is
written in base 46, lowest digit first, with its last digit in `_LAST` and the others in `_MORE`.
"""

from minesweeper.formats.documents import damaged
from minesweeper.rules.move import Move, MoveKind

_KINDS: list[MoveKind] = ["reveal", "flag", "chord", "validate"]
_LAST = "!#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNO"
_MORE = "PQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~"
_BASE = len(_LAST)
_LARGEST_PLACE = _BASE**8


def pack_moves(moves: list[Move]) -> str:
    digits, latest = [], 0
    for move in moves:
        for number in (move.ms - latest, 4 * move.cell + _KINDS.index(move.kind)):
            rest = number
            while rest >= _BASE:
                digits.append(_MORE[rest % _BASE])
                rest //= _BASE
            digits.append(_LAST[rest])
        latest = move.ms
    return "".join(digits)


def unpack_moves(text: str, width: int) -> list[list[object]]:
    """As the rows of a save, which still have to be checked."""
    numbers, number, place = [], 0, 1
    for digit in text:
        if digit in _LAST:
            numbers.append(number + place * _LAST.index(digit))
            number, place = 0, 1
        elif digit in _MORE and place < _LARGEST_PLACE:
            number, place = number + place * _MORE.index(digit), place * _BASE
        else:
            raise damaged("moves")
    if place > 1 or len(numbers) % 2:
        raise damaged("moves")
    rows: list[list[object]] = []
    ms = 0
    for index in range(0, len(numbers), 2):
        ms += numbers[index]
        cell, kind = divmod(numbers[index + 1], 4)
        rows.append([ms, _KINDS[kind], cell // width, cell % width])
    return rows
