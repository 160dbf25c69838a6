import pytest

from minesweeper.rules.board import Board
from minesweeper.rules.layout import Layout
from minesweeper.rules.move import Move
from minesweeper.rules.options import Options
from minesweeper.rules.position import Position
from minesweeper.rules.recording import Recording
from minesweeper.rules.shapes import WrappedBoard
from minesweeper.rules.size import Size
from tests.support.refusals import refused

TYPES = (Board, Layout, Move, Options, Position, Recording, Size, WrappedBoard)
VALUES = [
    "Board(3, 1)",
    "Board(1, 3)",
    "WrappedBoard(3, 1)",
    "Layout(Board(3, 1), [0])",
    "Layout(Board(3, 1), [2])",
    "Layout(WrappedBoard(3, 1), [2])",
    "Move(ms=5, kind='flag', cell=2)",
    "Move(ms=5, kind='chord', cell=2)",
    "Size(width=3, height=1, mines=1)",
    "Position(board=Board(1, 1), mine_count=0, shown=[-1], flags=[True])",
    repr(Options(Size(3, 1, 1))),  # Not spelled out, since each new mode adds a field.
    "Recording(layout=Layout(Board(3, 1), [0]), moves=[], start=2, by_validate=False, player='', "
    "mines_moved=False, played_at='', pointer=(), assisted=False, fair=None, rulings=())",
]


def value(text):
    return eval(text, {kind.__name__: kind for kind in TYPES})


@pytest.mark.parametrize("text", VALUES)
def test_a_value_prints_as_it_is_written_and_equals_only_its_like(text):
    assert repr(value(text)) == text
    assert [other for other in VALUES if value(other) == value(text)] == [text]


def test_a_size_out_of_range_cannot_be_made():
    with refused("from 0 to 3"):
        Size(2, 2, 4)
