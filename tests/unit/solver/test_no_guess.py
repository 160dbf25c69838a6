import contextlib
from itertools import count
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.rules.bbbv import Bbbv
from minesweeper.rules.options import Options
from minesweeper.rules.size import Size, parse_size
from minesweeper.solver.errors import TooDenseError
from tests.support import oracle
from tests.support.dealing import dealt
from tests.support.refusals import refused
from tests.support.strategies import boards, seeds


def deal(size, seed, first, shape="flat", clock=int, no_guess=True):
    return dealt(Options(size, shape, no_guess), seed, first, clock)


@pytest.fixture(scope="module")
def experts():
    return [(deal(parse_size("expert"), seed, seed * 7), seed * 7) for seed in range(60)]


def test_logic_alone_clears_expert_from_any_first_cell(experts):
    assert all(oracle.clears_by_logic(layout, first) for layout, first in experts)


def test_the_oracle_does_not_clear_ordinary_boards():
    ordinary = [deal(parse_size("expert"), seed, 0, no_guess=False) for seed in range(10)]
    assert sum(oracle.clears_by_logic(layout, 0) for layout in ordinary) < 3


def test_expert_feels_like_a_real_board(experts):
    assert mean(Bbbv(layout).total for layout, _ in experts) >= 155
    assert not any(oracle.clears_by_logic(layout, first, pairs=False) for layout, first in experts)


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
    with contextlib.suppress(TooDenseError):
        layout = deal(Size(board.width, board.height, mines), seed, first, board.shape)
        assert len(layout.mines) == mines
        assert oracle.clears_by_logic(layout, first)


def test_a_seed_repeats_its_deal():
    assert deal(parse_size("expert"), 7, 0).mines == deal(parse_size("expert"), 7, 0).mines


def test_too_dense_is_refused_with_a_count_that_works():
    with refused("limit is 25 mines", TooDenseError) as refusal:
        deal(Size(8, 8, 50), 1, 0)
    assert oracle.clears_by_logic(deal(Size(8, 8, refusal.value.fewer), 1, 0), 0)


def test_the_dealer_gives_up_within_five_seconds():
    clock = count(0, 100)
    with pytest.raises(TooDenseError):
        deal(Size(100, 100, 3900), 1, 0, clock=clock.__next__)
    assert next(clock) < 5000
