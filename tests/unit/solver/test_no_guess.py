import contextlib
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.base.tasks import finish
from minesweeper.rules.bbbv import bbbv_of
from minesweeper.rules.options import GRADES, Options
from minesweeper.rules.size import LEVELS, Size, parse_size
from minesweeper.solver import deal as dealing
from minesweeper.solver.deal import nearest_dealable
from minesweeper.solver.errors import TooDenseError
from minesweeper.text.names import describe
from tests.support import oracle
from tests.support.dealing import dealt
from tests.support.refusals import refused
from tests.support.strategies import boards, seeds


def deal(size, seed, first, shape="flat", grade="standard"):
    return dealt(Options(size, shape, grade), seed, first)


@pytest.fixture(scope="module")
def experts():
    return [(deal(parse_size("expert"), seed, seed * 7), seed * 7) for seed in range(60)]


def test_logic_alone_clears_expert_from_any_first_cell(experts):
    for layout, first in experts[:20]:
        assert oracle.skills_needed(layout, first) - {"count"} == {"one-clue", "two-clue"}


@pytest.mark.parametrize("size", LEVELS)
@pytest.mark.parametrize("shape", ["flat", "wrap"])
def test_gentle_needs_only_one_clue_and_hard_needs_a_group(size, shape):
    for seed in range(2):
        first = seed * 20
        gentle, hard = (deal(parse_size(size), seed, first, shape, grade=g) for g in GRADES[::2])
        assert oracle.skills_needed(gentle, first) == {"one-clue"}
        assert oracle.skills_needed(hard, first) - {"two-clue"} == {"one-clue", "group"}


def test_tathams_dense_preset_is_dealt_from_every_first_cell():
    for first in range(81):
        assert oracle.clears_by_logic(deal(parse_size("9x9/35"), first, first), first)


def test_the_oracle_does_not_clear_ordinary_boards():
    ordinary = [deal(parse_size("expert"), seed, 0, grade=None) for seed in range(10)]
    assert sum(oracle.clears_by_logic(layout, 0) for layout in ordinary) < 3


def test_expert_feels_like_a_real_board(experts):
    assert mean(bbbv_of(layout).total for layout, _ in experts) >= 155


@pytest.mark.parametrize("mines", [99, 170])
def test_mines_do_not_heap_in_the_corner_that_is_played_last(mines):
    corner = {row * 30 + column for row in range(11, 16) for column in range(25, 30)}
    layouts = [deal(Size(30, 16, mines), seed, 0) for seed in range(40)]
    density = mean(len(corner.intersection(layout.mines)) / 25 for layout in layouts)
    assert density == pytest.approx(mines / 480, abs=0.05)


@pytest.mark.parametrize("size", ["8x8/10", "30x16/170", "30x30/240"])
@pytest.mark.parametrize("shape", ["flat", "wrap"])
def test_dense_and_wrapped_boards(size, shape):
    layout = deal(parse_size(size), 3, 20, shape)
    assert str(layout.size) == size
    assert oracle.clears_by_logic(layout, 20)


@given(boards(longest=8), seeds, st.data())
def test_any_size_is_either_solvable_or_refused(board, seed, data):
    mines = data.draw(st.integers(0, (board.area - 1) // 2))
    first = data.draw(st.integers(0, board.area - 1))
    grade = data.draw(st.sampled_from(["gentle", "standard"]))
    with contextlib.suppress(TooDenseError):
        layout = deal(Size(board.width, board.height, mines), seed, first, board.shape, grade=grade)
        assert len(layout.mines) == mines
        assert oracle.clears_by_logic(layout, first)


def test_a_seed_repeats_its_deal():
    assert deal(parse_size("expert"), 7, 0).mines == deal(parse_size("expert"), 7, 0).mines


@pytest.mark.parametrize(
    ("size", "grade", "first", "cause", "offered"),
    [
        ("8x8/50", "standard", 0, "limit is 28 mines", "8x8/12, no-guess"),
        ("8x8/50", "hard", 0, "limit is 28 mines", "8x8/12, hard no-guess"),
        ("4x4/1", "hard", 0, "come out easier", "4x4/1, no-guess"),
        ("3x3/3", "standard", 4, "too small for no-guess from that cell", None),
        ("2x2/1", "standard", 0, "too small for no-guess: every cell", None),
        ("10x2/3", "standard", 0, "too narrow", "10x2/2, no-guess"),
    ],
)
def test_a_refusal_names_its_cause_and_what_is_offered_works(size, grade, first, cause, offered):
    options = Options(parse_size(size), grade=grade)
    with refused(cause, TooDenseError):
        dealt(options, 1, first)
    offer = finish(nearest_dealable(options, options.board(), 1, first))
    assert (offer and describe(offer)) == offered
    assert offer is None or oracle.clears_by_logic(dealt(offer, 1, first), first)


@pytest.mark.parametrize(
    ("size", "cause"), [("3x3/1", "too small"), ("3x3/5", "too small"), ("10x3/1", "too narrow")]
)
def test_a_wrapped_board_can_be_too_small_or_too_narrow(size, cause):
    with refused(cause, TooDenseError):
        deal(parse_size(size), 1, 0, "wrap")


def deal_with_little_effort(size, grade):
    options = Options(parse_size(size), grade=grade)
    return dealing.deal(options, options.board(), 1, 0, most_effort=30_000)


@pytest.mark.parametrize(
    ("size", "grade", "cause"),
    [
        ("30x16/216", "standard", "too dense"),
        ("30x16/216", "hard", "too dense"),
        ("100x100/2000", "standard", "too large"),
        ("30x16/10", "hard", "come out easier"),
        ("300x2/101", "standard", "too narrow"),
    ],
)
def test_a_search_that_runs_out_of_effort_names_its_cause(size, grade, cause):
    with refused(cause, TooDenseError):
        finish(deal_with_little_effort(size, grade))


def test_progress_only_rises_and_is_full_when_the_search_gives_up():
    shares = []
    with pytest.raises(TooDenseError):
        shares.extend(deal_with_little_effort("30x16/216", "standard"))
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, pytest.approx(1, abs=0.05))
