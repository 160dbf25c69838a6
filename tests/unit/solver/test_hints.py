import pytest
from hypothesis import assume, given

from minesweeper.base.tasks import finish
from minesweeper.formats.boards.tatham import read_id
from minesweeper.rules.move import Move
from minesweeper.solver.answers import Guess, Proof
from minesweeper.solver.hint import clues_that_prove, find_hint, find_proof
from minesweeper.solver.odds import find_odds
from tests.support import oracle, shared
from tests.support.hinting import positions_in_game, with_mines_flagged
from tests.support.pictures import position_of
from tests.support.refusals import refused
from tests.support.strategies import positions


def hint_for(picture, mines, near=None):
    return finish(find_hint(position_of(picture, mines), near))


def checked_hint(position, chances):
    """The hint, after checking it against the true chances and with the oracle."""
    hint = finish(find_hint(position))
    assert isinstance(hint, Proof) == (0 in chances)
    if isinstance(hint, Guess):
        assert hint.chance == pytest.approx(chances[hint.cell], abs=1e-6)
        return hint
    assert hint.skill == oracle.skill_of(position)
    assert hint.cell in hint.safe
    clues = finish(clues_that_prove(position, hint))
    for cell in hint.safe[:9]:
        assert oracle.proves_safe(position, clues, cell, hint.skill == "count")
    for step in hint.steps:
        assert step.is_supposed or all(chances[mine] == 1 for mine in step.mines)
    return hint


@given(positions())
def test_a_hint_is_right_and_takes_the_easiest_skill_whatever_is_flagged(position):
    chances = oracle.odds(position)
    assume(any(chance is not None and chance < 1 for chance in chances))
    hint = checked_hint(position, chances)
    safe = [cell for cell, chance in enumerate(chances) if chance == 0]
    if safe:
        assert hint.wrong_flags == tuple(cell for cell in safe if position.flags[cell])


@shared.each("case", shared.POSITIONS)
def test_hints_in_real_positions(case):
    checked_hint(shared.position_of(case), [p for row in case["probabilities"] for p in row])


@pytest.mark.parametrize("shape", ["flat", "wrap"])
def test_through_whole_games_proven_flags_are_not_proven_again(shape):
    skills = set()
    for seed in range(12):
        for position in positions_in_game("9x9/18", seed, shape):
            chances = finish(find_odds(position)).chances
            hint = checked_hint(position, chances)
            flagged = checked_hint(with_mines_flagged(position), chances)
            if isinstance(hint, Proof):
                skills.add(hint.skill)
                assert not any(step.mines for step in flagged.steps if not step.is_supposed)
                assert len(flagged.steps) == 1 or hint.skill in ("group", "count")
    assert skills >= {"one-clue", "two-clue", "group"}


@pytest.mark.parametrize(
    ("picture", "total", "pattern", "mines", "safe"),
    [
        ("1 F 1 .", 1, "satisfied", (), (3,)),
        (". . .\n1 1 .", 1, "1-1", (), (2, 5)),
        (". . . . .\n. 1 2 3 .", 3, "1-2", (3,), (0, 5)),
        (". . . . .\n. 1 2 1 .", 2, "1-2-1", (1, 3), (0, 2, 4, 5, 9)),
        (". . . . . .\n. 1 2 2 1 .", 2, "1-2-2-1", (2, 3), (0, 1, 4, 5, 6, 11)),
        (". . .\n. 1 .\n. 1 .", 1, "hole", (), (0, 1, 2)),
        ("0 2 F\n1 3 F\n. . .", 3, "reduced 1-1", (), (8,)),
        (". . .\n. 2 1\n. 1 0", 2, "corner", (), (0,)),
        ("1 F . . 1 . .", 2, "counting", (), (2, 6)),
    ],
)
def test_a_hint_names_its_pattern_and_shows_all_that_it_gives(picture, total, pattern, mines, safe):
    proof = hint_for(picture, total)
    (step,) = proof.steps
    assert (proof.pattern, step.mines, tuple(sorted(proof.safe))) == (pattern, mines, safe)


def test_a_proof_shows_why_its_mines_are_mines():
    first, second = hint_for("1 . 1 .", 1).steps
    assert (first.clues, first.mines) == ((0,), (1,))
    assert (second.clues, second.known_mines, second.safe) == ((2,), (1,), (3,))


def test_one_clue_that_shows_both_mines_is_preferred_to_one_for_each():
    assert hint_for(". 2 1\n. 3 .\n. 3 1", 3).clues() == [1, 7]


@pytest.mark.parametrize(("near", "cell"), [(0, 3), (9, 6)])
def test_a_hint_is_near_where_the_player_last_played(near, cell):
    assert hint_for("1 . 1 . . . . 1 . 1", 3, near).cell == cell


def test_an_easier_skill_far_away_beats_a_harder_one_nearby():
    assert hint_for(". . . . . . . . .\n1 1 . . . . . . 0", 3, near=9).skill == "one-clue"


def test_a_flag_that_the_numbers_do_not_prove_is_not_trusted():
    assert isinstance(hint_for("F 1 .", 1), Guess)
    assert hint_for("1 . 1 F", 1).wrong_flags == (3,)


def test_there_is_no_hint_when_only_mines_are_left():
    with refused("Every safe cell is open"):
        hint_for("1 .", 1)


def test_two_clues_with_all_their_cells_hidden_still_overlap():
    assert hint_for(". . . . .\n. 1 . 6 .\n. . . . .", 6).skill == "two-clue"


@given(positions())
def test_any_certain_cell_has_its_own_proof(position):
    for cell, chance in enumerate(oracle.odds(position)):
        proof = None if chance is None else finish(find_proof(position, [cell]))
        assert (proof is not None) == (chance in (0, 1))
        if proof is not None:
            assert (proof.cell, proof.skill) == (cell, oracle.skill_of(position, [cell]))
            assert cell in (proof.steps[-1].mines if chance else proof.safe)


def test_hints_alone_finish_a_board_reported_as_needing_a_guess():
    game = finish(read_id("9x9:4,4,m00b7d48a3e0231c419200")).opened().replay()
    while not game.over:
        hint = finish(find_hint(game.position()))
        assert isinstance(hint, Proof)
        game.play(Move(0, "reveal", hint.cell))
    assert game.state == "won"


def test_a_wrong_flag_draws_the_hint_to_itself():
    assert hint_for("1 . 1 . . . F 1 . 1", 3, near=0).cell == 6
