import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import finish
from minesweeper.rules.board import Board
from minesweeper.rules.layout import Layout, scatter
from minesweeper.rules.position import HIDDEN, Position
from minesweeper.solver.counting.weighing import weigh_position
from minesweeper.solver.errors import ImpossibleError, TooHardError
from minesweeper.solver.hint import find_hint
from minesweeper.solver.odds import find_odds
from tests.support import oracle, shared
from tests.support.pictures import position_of
from tests.support.refusals import refused
from tests.support.samples import lattice
from tests.support.strategies import positions


def assert_exact(chances, expected, tolerance):
    assert chances == [e if e is None else pytest.approx(e, abs=tolerance) for e in expected]
    assert [chance in (0, 1) for chance in chances] == [e in (0, 1) for e in expected]


@given(positions())
def test_odds_agree_with_trying_every_layout(position):
    assert_exact(finish(find_odds(position)).chances, oracle.odds(position), 1e-12)


@given(positions(), st.data())
def test_a_changed_clue_is_refused_exactly_when_no_layout_fits(position, data):
    cell = data.draw(st.integers(0, position.board.area - 1))
    position.shown[cell] = data.draw(st.integers(0, 8))
    if oracle.layouts(position):
        assert_exact(finish(find_odds(position)).chances, oracle.odds(position), 1e-12)
    else:
        with pytest.raises(ImpossibleError):
            finish(find_odds(position))


@given(positions())
def test_supposing_a_cell_safe_has_the_share_of_its_chance(position):
    weighing = finish(weigh_position(position))
    for cell, chance in enumerate(oracle.odds(position)):
        if chance:
            certain = weighing.knowledge.label_cells(False, True, False, False)[cell]
            after = None if certain else finish(weighing.supposing([cell], mines=[]))
            assert (after.share_of(weighing) if after else 0) == pytest.approx(1 - chance)


@pytest.mark.parametrize(("number", "mines"), [(8, 8), (0, 0)])
def test_the_extreme_numbers(number, mines):
    chances = finish(find_odds(position_of(f"...\n.{number}.\n...", mines))).chances
    assert set(chances) == {mines / 8, None}


@shared.each("case", shared.POSITIONS)
def test_real_positions(case):
    expected = [chance for row in case["probabilities"] for chance in row]
    assert_exact(finish(find_odds(shared.position_of(case))).chances, expected, 1e-6)


@pytest.mark.parametrize(
    ("picture", "mines", "cause"),
    [
        ("1 . .\n. . 8", 1, "the 8 at row 2, column 3 cannot hold"),
        ("1 . .\n3 . .", 3, "at row [12], column 1 cannot hold"),
        (". 2 .", 1, "total is 1 mine, but the numbers need at least 2"),
        ("0 . .", 2, "room for at most 1"),
    ],
)
def test_an_impossible_position_says_what_cannot_hold(picture, mines, cause):
    with refused(cause, ImpossibleError):
        finish(find_odds(position_of(picture, mines)))


def test_a_position_past_the_bound_is_too_hard_and_gets_no_estimate():
    with pytest.raises(TooHardError):
        finish(find_odds(position_of(*lattice())))


def test_a_simple_proof_is_found_even_where_the_odds_are_too_hard():
    position = position_of(*lattice())
    position.shown[0], position.shown[position.board.width + 1] = 0, HIDDEN
    assert finish(find_hint(position)).clues() == [0]


def test_the_largest_board_has_exact_odds():
    board = Board(300, 300)
    layout = Layout(board, finish(scatter(board, 18000, [0], Rng(1))))
    clues = [layout.numbers[0]] + [HIDDEN] * (board.area - 1)
    odds = finish(find_odds(Position(board, 18000, clues, [False] * board.area)))
    assert odds.chances[-1] == pytest.approx((18000 - clues[0]) / (board.area - 4))
