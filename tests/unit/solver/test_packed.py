from hypothesis import given
from hypothesis import strategies as st

from minesweeper.rules.board import Board
from minesweeper.rules.layout import MINE
from minesweeper.solver.packed.board import PackedBoard, ahead_by
from tests.support.strategies import layouts

ROW = PackedBoard(Board(6, 1))


def counts(most):
    return st.lists(st.integers(0, most), min_size=6, max_size=6)


def test_the_picture_in_the_docstring():
    packed = PackedBoard(Board(3, 2))
    mines = packed.set_of([1, 5])
    assert (mines, packed.around(mines)) == (0x0010_0001, 0x0112_0121)


@given(layouts())
def test_neighbours_are_counted_on_every_shape(layout):
    packed = PackedBoard(layout.board)
    digits = packed.digits(packed.around(packed.set_of(layout.mines)))
    assert packed.cells(packed.set_of(layout.mines)) == layout.mines
    assert all(n in (MINE, int(d)) for n, d in zip(layout.numbers, digits, strict=True))


@given(counts(8), counts(8))
def test_counts_are_compared_cell_by_cell(first, second):
    one, other = ROW.pack(first), ROW.pack(second)
    assert ROW.cells(ROW.nonzero(one)) == [c for c in range(6) if first[c]]
    assert ROW.cells(ROW.differing(one, other)) == [c for c in range(6) if first[c] != second[c]]
    assert ROW.cells(ROW.exceeding(one, other)) == [c for c in range(6) if first[c] > second[c]]


@given(st.integers(1, 8), counts(7), counts(8))
def test_a_lead_is_found_cell_by_cell(lead, first, second):
    ahead = ahead_by(lead, ROW.pack(first), ROW.pack(second), ROW.all)
    assert ROW.cells(ahead) == [c for c in range(6) if first[c] - second[c] >= lead]
