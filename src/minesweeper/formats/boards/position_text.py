"""A position as text: a line WIDTHxHEIGHTxMINES, then a line per row."""

from minesweeper.base.untrusted import whole_number
from minesweeper.formats.boards.picture import read_cells
from minesweeper.rules.board import Board
from minesweeper.rules.position import HIDDEN, Position
from minesweeper.rules.size import typed_size

_NUMBERS = {str(number): number for number in range(9)}
_ALPHABET = "012345678fh?.#"


def looks_like_position(line: str) -> bool:
    parts = _header_parts(line)
    return len(parts) == 3 and all(whole_number(part) is not None for part in parts)


def read_position(lines: list[str]) -> Position:
    size = typed_size(*_header_parts(lines[0]))
    board = Board(size.width, size.height)
    cells = read_cells(board, lines[1:], _ALPHABET)
    shown = [_NUMBERS.get(letter, HIDDEN) for letter in cells]
    return Position(board, size.mines, shown, [letter == "f" for letter in cells])


def _header_parts(line: str) -> list[str]:
    plain = line[:40].lower().replace("×", "x")
    return (plain.replace("/", "x") if "x" in plain else plain).split("x")
