from itertools import combinations

import pytest
from hypothesis import assume, given

from minesweeper.base.tasks import finish
from minesweeper.formats.boards.tatham import read_id
from minesweeper.rules.game import Game
from minesweeper.rules.move import Move
from minesweeper.rules.options import Options
from minesweeper.rules.size import parse_size
from minesweeper.session.dealing import deal_layout
from minesweeper.solver.chain_steps import chain_proof
from minesweeper.solver.chains import Chains
from minesweeper.solver.hints import find_hint, flag_warning
from minesweeper.solver.odds import find_odds
from tests.support import oracle, shared
from tests.support.pictures import position_of
from tests.support.refusals import refused
from tests.support.strategies import positions


def hint_for(picture, mines):
    return finish(find_hint(position_of(picture, mines)))


def text_of(hint):
    return " ".join(step.text for step in hint.proof.steps)


def checked_hint(position, chances):
    """The hint, after checking it against the true chances and with the oracle."""
    hint = finish(find_hint(position))
    proof = hint.proof
    assert hint.kind == ("safe" if 0 in chances else "guess")
    assert hint.chance == pytest.approx(chances[proof.cell], abs=1e-6)
    if hint.kind == "safe":
        assert oracle.proves_safe(position, proof.clues, proof.cell, proof.uses_total)
    if proof.uses_total:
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
    assert hint.wrong_flags == [cell for cell in safe if position.flags[cell]]
    for size in (1, 2):
        groups = combinations(clues, size)
        if any(oracle.proves_safe(position, g, cell, False) for g in groups for cell in safe):
            assert len(hint.proof.clues) <= size


@shared.each("case", shared.POSITIONS)
def test_hints_in_real_positions(case):
    checked_hint(shared.position_of(case), [p for row in case["probabilities"] for p in row])


@pytest.mark.parametrize("shape", ["flat", "wrap"])
def test_every_kind_of_hint_holds_through_whole_games(shape):
    kinds = set()
    for seed in range(25):
        game = Game(finish(deal_layout(Options(parse_size("9x9/18"), shape), seed, 0, int)))
        game.play(Move(0, "reveal", 0))
        while not game.over:
            position = game.position()
            hint = checked_hint(position, finish(find_odds(position)).chances)
            kinds |= {w for w in ("boxed", "Suppose", "Count", "guess") if w in text_of(hint)}
            game.play(Move(0, "reveal", hint.proof.cell))
    assert kinds == {"boxed", "Suppose", "Count", "guess"}


@pytest.mark.parametrize(
    ("numbers", "name"),
    [("111", "1-1"), ("1123211", "1-2"), ("11211", "1-2-1"), ("112211", "1-2-2-1")],
)
def test_well_known_patterns_are_named(numbers, name):
    """Each lies along a wall of hidden cells."""
    position = position_of(f"{'.' * len(numbers)}\n{numbers}", 1)
    chains = Chains(position)
    finish(chains.follow())
    endings = [chain_proof(position, link, link.safe_cells()[0]) for link in chains.endings]
    assert any(proof.steps[-1].text.startswith(f"The {name} pattern:") for proof in endings)


def test_a_proof_shows_why_its_mines_are_mines():
    hint = hint_for("1 . 1 .", 1)
    assert (hint.proof.cell, hint.proof.clues) == (3, [0, 2])
    assert [step.text for step in hint.proof.steps] == [
        "The circled 1 touches only one hidden cell, so it is a mine.",
        "The circled 1 already touches the marked mine, so the starred cell is safe.",
    ]
    assert hint.proof.steps[1].marks == {2: "circled", 1: "mine", 3: "target"}


def test_a_hint_says_when_it_counted():
    hint = hint_for(". 1 . .", 1)
    assert (hint.proof.cell, hint.proof.uses_total) == (3, True)
    assert "Count the mines: the total is 1" in text_of(hint)


def test_a_flag_is_checked_and_never_trusted():
    assert hint_for("F 1 .", 1).kind == "guess"
    position = position_of("1 . 1 F", 1)
    warning = flag_warning(position, finish(find_hint(position)))
    assert warning.startswith("The flag at row 1, column 4 is wrong")


def test_a_guess_comes_with_its_odds():
    assert "a guess is needed" in text_of(hint_for(". 1 .", 1))
    assert "50%" in text_of(hint_for(". 1 .", 1))


def test_there_is_no_hint_when_only_mines_are_left():
    with refused("Every safe cell is open"):
        hint_for("1 .", 1)


def test_hints_alone_finish_a_board_reported_as_needing_a_guess():
    game = read_id("9x9:4,4,m00b7d48a3e0231c419200").opened().replay()
    while not game.over:
        hint = finish(find_hint(game.position()))
        assert hint.kind == "safe"
        game.play(Move(0, "reveal", hint.proof.cell))
    assert game.state == "won"
