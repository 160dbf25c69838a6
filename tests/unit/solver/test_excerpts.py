import random
from itertools import combinations

import pytest

from minesweeper.base.tasks import finish
from minesweeper.rules.board import Board
from minesweeper.rules.excerpt import ALL_SIDES, Excerpt, excerpt_of
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.move import Move
from minesweeper.rules.recording import Recording
from minesweeper.solver.contradictions import find_contradiction
from minesweeper.solver.excerpts import draw_layout, find_excerpt_hint, find_excerpt_odds, survey
from minesweeper.solver.hint import find_safe_cells
from minesweeper.solver.odds import find_odds
from minesweeper.solver.retracing import moves_to
from tests.support import oracle
from tests.support.pictures import position_of, rows
from tests.support.refusals import refused


def excerpt(picture, mines=None, cut=()):
    lines = rows(picture)
    return Excerpt(Board(len(lines[0]), len(lines)), "".join(lines), mines, cut)


def safe_places(part):
    places = part.places()
    return [part.board.locate(places.index(cell)) for cell in finish(survey(part)).safe]


def game_and_part(seed):
    """A 9x9 game in progress, a random part of it, and which of its cells that part has."""
    rng, board = random.Random(seed), Board(9, 9)
    game = Game(Layout(board, rng.sample(range(81), 16)))
    for cell in rng.sample(range(81), 24):
        game.play(Move(0, "flag" if game.layout.has_mine(cell) else "reveal", cell))
    (top, bottom), (left, right) = (sorted(rng.sample(range(10), 2)) for _ in range(2))
    cells = [9 * row + column for row in range(top, bottom) for column in range(left, right)]
    is_cut = dict(zip(ALL_SIDES, (top > 0, right < 9, bottom < 9, left > 0), strict=True))
    letters = excerpt_of(game.position()).letters
    cut = tuple(side for side in ALL_SIDES if is_cut[side])
    part = Excerpt(Board(right - left, bottom - top), "".join(letters[c] for c in cells), None, cut)
    return game, part, cells


def test_a_one_one_proves_a_cell_safe_only_from_a_real_edge():
    assert safe_places(excerpt("HHH\n111\n000")) == [(0, 0), (0, 2)]
    assert safe_places(excerpt("HHH\n111\n000", cut=("right",))) == [(0, 2)]
    assert safe_places(excerpt("HHH\n111\n000", cut=("right", "left"))) == []


def test_the_total_counts_only_for_a_whole_board():
    assert safe_places(excerpt("1HH\nHHH", mines=1)) == [(0, 2), (1, 2)]
    assert safe_places(excerpt("1HH\nHHH")) == []
    assert safe_places(excerpt("1HH\nHHH", mines=1, cut=("right",))) == []


def test_flags_prove_nothing_but_a_part_tells_what_they_would():
    part = excerpt("F1H", cut=("left",))
    found = finish(survey(part))
    assert (found.safe, found.if_flags_hold) == ([], [part.places()[2]])


def test_what_a_part_says_is_true_of_its_whole_game():
    said = 0
    for seed in range(300):
        game, part, cells = game_and_part(seed)
        in_game = dict(zip(part.places(), cells, strict=True))
        safe = {in_game[cell] for cell in finish(survey(part)).safe}
        assert safe <= set(finish(find_safe_cells(game.position())))
        true_chances = finish(find_odds(game.position())).chances
        for cell, chance in enumerate(finish(find_excerpt_odds(part)).chances):
            if chance is not None:
                said += 0 < chance < 1
                assert chance == pytest.approx(true_chances[in_game[cell]])
    assert said > 20


def test_a_part_says_all_that_its_numbers_prove():
    for seed in range(80):
        part = game_and_part(seed)[1]
        position = part.position()
        hidden = [cell for cell in part.places() if position.shown[cell] < 0]
        if part.board.area <= 20:
            proven = [c for c in hidden if oracle.proves_safe(position, None, c, with_total=False)]
            assert finish(survey(part)).safe == proven


def test_a_hint_is_about_a_cell_in_sight():
    for seed in range(100):
        part = game_and_part(seed)[1]
        safe = finish(survey(part)).safe
        if safe:
            assert finish(find_excerpt_hint(part)).cell in safe
        else:
            with refused("needs the whole board" if part.cut else "With the mine total"):
                finish(find_excerpt_hint(part))


def test_a_game_can_go_on_from_any_part():
    for seed in range(60):
        position = (part := game_and_part(seed)[1]).position()
        layout = finish(draw_layout(part, seed))
        game = Recording(layout, finish(moves_to(position, layout))).replay()
        assert (game.flags, game.state == "lost") == (position.flags, False)
        assert all(was in (-1, now) for was, now in zip(position.shown, game.shown, strict=True))


def test_the_moves_to_a_position_guess_only_where_they_must():
    position = position_of("0 0 1 H\n1 1 2 H\n1 H 2 1", 2)
    moves = finish(moves_to(position, finish(draw_layout(excerpt_of(position), 1))))
    assert moves[0].cell == 0
    assert (
        Recording(finish(draw_layout(excerpt_of(position), 1)), moves).replay().position()
        == position
    )


@pytest.mark.parametrize(
    ("picture", "numbers"),
    [
        ("HHH\n111", []),
        ("3H\n12", [0, 3]),
        ("HH\n12", [2, 3]),
        ("HHHHHH\n121HH1\n000HHH", []),
        ("HHHHH\n131H1", [5, 6]),
    ],
)
def test_the_numbers_that_contradict(picture, numbers):
    assert finish(find_contradiction(excerpt(picture).position())) == numbers


def test_no_number_of_a_contradiction_could_be_left_out():
    found = 0
    for seed in range(150):
        game, rng = game_and_part(seed)[0], random.Random(seed)
        position = game.position()
        clue = rng.choice(game.open_cells())
        position.shown[clue] = min(position.shown[clue] + 1, len(position.hidden_around(clue)))
        numbers = finish(find_contradiction(position))
        assert oracle.can_hold(oracle.constraints(position, numbers)[1]) == (not numbers)
        for fewer in combinations(numbers, len(numbers) - 1) if numbers else ():
            found += 1
            assert oracle.can_hold(oracle.constraints(position, fewer)[1])
    assert found > 50
