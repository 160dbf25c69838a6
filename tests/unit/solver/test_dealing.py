from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import finish
from minesweeper.rules.board import Board
from minesweeper.rules.game import Game
from minesweeper.rules.layout import MINE, scatter
from minesweeper.rules.move import Move
from minesweeper.rules.options import Options
from minesweeper.rules.size import Size
from tests.support import oracle
from tests.support.dealing import dealt
from tests.support.strategies import boards, layouts, seeds


def around(board, cell):
    return oracle.neighbours(cell, board)


@given(boards(), seeds, st.booleans(), st.data())
def test_a_deal_has_its_mines_and_spares_the_first_reveal(board, seed, opening, data):
    count, first = (data.draw(st.integers(0, board.area - 1)) for _ in range(2))
    options = Options(Size(board.width, board.height, count), board.shape, opening=opening)
    mines = set(dealt(options, seed, first).mines)
    assert len(mines) == count
    assert first not in mines
    if opening and count < board.area - len(around(board, first)):
        assert mines.isdisjoint(around(board, first))


@given(layouts())
def test_numbers_count_the_mines_around(layout):
    mines = set(layout.mines)
    for cell, number in enumerate(layout.numbers):
        assert number == (MINE if cell in mines else len(around(layout.board, cell) & mines))


@given(layouts())
def test_the_rings_cover_an_opening_exactly_once(layout):
    first = layout.safe_start()
    rings = Game(layout, by_validate=True).play(Move(0, "reveal", first))
    expected, seen = [{first}], {first}
    while expected[-1]:
        zeros = [cell for cell in expected[-1] if layout.numbers[cell] == 0]
        expected.append({other for cell in zeros for other in around(layout.board, cell)} - seen)
        seen |= expected[-1]
    assert [sorted(ring) for ring in rings] == [sorted(ring) for ring in expected[:-1]]


@given(seeds)
def test_sparing_an_area_moves_only_the_mines_in_it(seed):
    board, spared = Board(8, 8), [0, 1, 8, 9]
    early = set(finish(scatter(board, 30, [], Rng(seed))))
    assert early - set(spared) <= set(finish(scatter(board, 30, spared, Rng(seed))))


def test_every_layout_is_as_likely_as_any_other():
    board = Board(3, 2)
    deals = (frozenset(finish(scatter(board, 2, [0], Rng(seed)))) for seed in range(5000))
    counts = Counter(deals).values()
    assert len(counts) == 10
    assert sum((count - 500) ** 2 / 500 for count in counts) < 27.9  # Chi-squared, p = 0.001.


@pytest.mark.parametrize(("width", "height", "mines"), [(1, 1, 0), (1, 300, 0), (300, 300, 1)])
def test_extreme_sizes_open_in_one_reveal(width, height, mines):
    game = Game(dealt(Options(Size(width, height, mines)), 1, 0))
    game.play(Move(0, "reveal", 0))
    assert game.state == "won"
