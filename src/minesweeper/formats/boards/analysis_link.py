"""The position in an analysis link of JSMinesweeper or LlamaSweeper: a size, then runs of cells."""

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.boards.picture import split_rows
from minesweeper.formats.boards.position_text import position_from_rows
from minesweeper.rules.board import Board
from minesweeper.rules.position import Position
from minesweeper.rules.size import Size

_ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
# The alphabet is dealt out in order to the kinds of cell. H and I are hidden, F and O flags.
_KIND_OF_DIGIT = "000000000011111112222233333444455566678IIIIHHHHHHHHHHFFFFFFFFO"
_COUNTED_OFF = "FI"  # Each number is stored less these around it.
_LETTERS = {"H": "h", "I": "h", "F": "f", "O": "f"}
_HEAD = 8


def read_analysis(data: str) -> Task[Position]:
    if len(data) <= _HEAD or data.strip(_ALPHABET):
        raise InputError("analysis-damaged")
    size = Size(*[_number(part, _ALPHABET) for part in (data[:2], data[2:4], data[4:_HEAD])])
    board = Board(size.width, size.height)
    kinds = _expanded(data[_HEAD:], board.area)
    numbers = [int(kind) if kind.isdigit() else 0 for kind in kinds]
    for cell in [cell for cell in range(board.area) if kinds[cell] in _COUNTED_OFF]:
        yield cell / board.area
        for other in board.neighbours(cell):
            numbers[other] += 1
    if max(numbers) > 8:
        raise InputError("analysis-damaged")
    letters = [_LETTERS.get(kind) or str(numbers[cell]) for cell, kind in enumerate(kinds)]
    return (yield from position_from_rows(board, size.mines, split_rows(board, letters)))


def _expanded(runs: str, area: int) -> str:
    """Return each cell's kind. A run is its length, in the digits of its kind."""
    kinds = [_KIND_OF_DIGIT[_ALPHABET.index(digit)] for digit in runs]
    starts = [at for at in range(len(runs)) if at == 0 or kinds[at] != kinds[at - 1]]
    cells = ""
    for start, end in zip(starts, [*starts[1:], len(runs)], strict=True):
        kind = kinds[start]
        digits = _ALPHABET[_KIND_OF_DIGIT.index(kind) : _KIND_OF_DIGIT.rindex(kind) + 1]
        length = end - start if len(digits) == 1 else _number(runs[start:end][:20], digits)
        if len(cells) + length > area:
            raise InputError("analysis-damaged")
        cells += kind * length
    if len(cells) < area:
        raise InputError("analysis-damaged")
    return cells


def _number(text: str, digits: str) -> int:
    number = 0
    for digit in text:
        number = number * len(digits) + digits.index(digit)
    return number
