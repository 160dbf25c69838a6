from itertools import combinations

import pytest
from hypothesis import assume, given

from minesweeper.base.tasks import finish
from minesweeper.formats.boards.tatham import read_id
from minesweeper.rules.game import Game
from minesweeper.rules.move import Move
from minesweeper.rules.options import Options
from minesweeper.rules.size import parse_size
from minesweeper.solver.answers import Guess, Proof, Step
from minesweeper.solver.hint import find_hint
from minesweeper.solver.odds import find_odds
from minesweeper.text.hints import flag_warning, hint_captions
from tests.support import oracle, shared
from tests.support.dealing import dealt
from tests.support.pictures import position_of
from tests.support.refusals import refused
from tests.support.strategies import positions


def hint_for(picture, mines):
    return finish(find_hint(position_of(picture, mines)))


def text_for(picture, mines):
    captions = hint_captions(position_of(picture, mines), hint_for(picture, mines))
    return " ".join(caption.text for caption in captions)


def checked_hint(position, chances):
    """The hint, after checking it against the true chances and with the oracle."""
    hint = finish(find_hint(position))
    assert isinstance(hint, Proof) == (0 in chances)
    assert all(caption.text.endswith(".") for caption in hint_captions(position, hint))
    if isinstance(hint, Guess):
        assert hint.chance == pytest.approx(chances[hint.cell], abs=1e-6)
        return hint
    assert oracle.proves_safe(position, hint.clues, hint.cell, hint.uses_total)
    assert {clue for step in hint.steps for clue in step.clues} == set(hint.clues)
    if hint.uses_total:
        safe = [cell for cell, chance in enumerate(chances) if chance == 0]
        assert not any(oracle.proves_safe(position, None, cell, False) for cell in safe)
    return hint


@given(positions())
def test_hints_are_right_and_use_one_or_two_clues_where_those_do(position):
    chances = oracle.odds(position)
    assume(any(chance is not None and chance < 1 for chance in chances))
    hint = checked_hint(position, chances)
    safe = [cell for cell, chance in enumerate(chances) if chance == 0]
    clues = [cell for cell, chance in enumerate(chances) if chance is None]
    if safe:
        assert hint.wrong_flags == tuple(cell for cell in safe if position.flags[cell])
    for size in (1, 2):
        groups = combinations(clues, size)
        if any(oracle.proves_safe(position, g, cell, False) for g in groups for cell in safe):
            assert len(hint.clues) <= size


@shared.each("case", shared.POSITIONS)
def test_hints_in_real_positions(case):
    checked_hint(shared.position_of(case), [p for row in case["probabilities"] for p in row])


@pytest.mark.parametrize("shape", ["flat", "wrap"])
def test_every_kind_of_hint_holds_through_whole_games(shape):
    kinds = set()
    for seed in range(25):
        game = Game(dealt(Options(parse_size("9x9/18"), shape), seed, 0))
        game.play(Move(0, "reveal", 0))
        while not game.over:
            position = game.position()
            hint = checked_hint(position, finish(find_odds(position)).chances)
            kinds |= {"guess"} if isinstance(hint, Guess) else {step.rule for step in hint.steps}
            game.play(Move(0, "reveal", hint.cell))
    assert kinds >= {"satisfied", "pair-safe", "suppose", "count", "guess"}


@pytest.mark.parametrize(
    ("wall", "mines", "pattern", "clues", "safe"),
    [
        (". . .\n1 1 .", 1, "1-1", (3, 4), 2),
        (". . . . .\n. 1 2 3 .", 3, "1-2", (6, 7), 0),
        (". . . . .\n. 1 2 1 .", 2, "1-2-1", (6, 7), 0),
        (". . . . . .\n. 1 2 2 1 .", 2, "1-2-2-1", (7, 8), 0),
    ],
)
def test_the_hint_along_a_wall_is_the_pattern_that_players_know(wall, mines, pattern, clues, safe):
    proof = hint_for(wall, mines)
    assert [step.pattern for step in proof.steps] == [pattern]
    assert (proof.clues, proof.cell) == (clues, safe)
    assert text_for(wall, mines).startswith(f"The {pattern} pattern: ")


def test_a_proof_shows_why_its_mines_are_mines():
    proof = hint_for("1 . 1 .", 1)
    steps = (Step("only-mines-left", (0,), (1,)), Step("satisfied", (2,), (3,), mines=(1,)))
    assert proof == Proof(3, "safe", (0, 2), steps)
    first, second = hint_captions(position_of("1 . 1 .", 1), proof)
    assert first.text == "The circled 1 touches only one hidden cell, so it is a mine."
    assert second.text == (
        "The circled 1 already touches the marked mine, so the starred cell is safe."
    )
    assert second.marks == {2: "circled", 1: "mine", 3: "starred"}


def test_one_clue_that_shows_both_mines_is_preferred_to_one_for_each():
    assert hint_for(". 2 1\n. 3 .\n. 3 1", 3).clues == (1, 7)


def test_a_hint_says_when_it_counted():
    hint = hint_for(". 1 . .", 1)
    assert (hint.cell, hint.uses_total) == (3, True)
    assert "Count the mines: the total is 1" in text_for(". 1 . .", 1)


def test_a_flag_is_checked_and_never_trusted():
    assert hint_for("F 1 .", 1) == Guess(0, 0.5, 0.5)
    position = position_of("1 . 1 F", 1)
    warning = flag_warning(position, finish(find_hint(position)))
    assert warning.startswith("The flag at row 1, column 4 is wrong")


def test_a_guess_comes_with_its_odds():
    assert "a guess is needed" in text_for(". 1 .", 1)
    assert "50%" in text_for(". 1 .", 1)


def test_there_is_no_hint_when_only_mines_are_left():
    with refused("Every safe cell is open"):
        hint_for("1 .", 1)


def test_hints_alone_finish_a_board_reported_as_needing_a_guess():
    game = read_id("9x9:4,4,m00b7d48a3e0231c419200").opened().replay()
    while not game.over:
        hint = finish(find_hint(game.position()))
        assert isinstance(hint, Proof)
        game.play(Move(0, "reveal", hint.cell))
    assert game.state == "won"
