import pytest
from hypothesis import given

from minesweeper.rules.bbbv import bbbv_of
from minesweeper.rules.shapes import WrappedBoard
from tests.support import oracle, shared
from tests.support.pictures import game_on, layout_of, picture, rows
from tests.support.samples import BOARD, SAFE_AFTER_OPENING
from tests.support.strategies import layouts


@pytest.fixture
def game():
    game = game_on(BOARD)
    game.reveal(0, 0)
    return game


def test_a_zero_opens_its_neighbours(game):
    assert picture(game) == rows("""
        0 0 1 # #
        0 0 1 # #
        1 1 2 # #
        # # # # #
    """)


def test_an_opening_comes_in_rings_from_the_click():
    assert game_on(". . . . . * .").reveal(0, 1) == [[1], [0, 2], [3], [4]]


def test_an_opening_stops_at_a_wrong_flag_and_a_chord_on_a_zero_finishes_it():
    game = game_on(". . . . * .")
    game.flag(0, 1)
    game.reveal(0, 0)
    assert (picture(game), game.mines_left) == (["0F####"], 0)
    game.flag(0, 1)
    game.chord(0, 0)
    assert picture(game) == ["0001##"]


def test_a_flag_blocks_a_reveal(game):
    game.flag(1, 3)
    assert game.reveal(1, 3) == []
    assert game.state == "playing"


def test_an_open_cell_takes_no_flag(game):
    assert game.flag(0, 0) == []


def test_the_counter_may_go_negative():
    game = game_on("* . .")
    game.flag(0, 1)
    game.flag(0, 2)
    assert (game.mines_left, game.state) == (-1, "ready")


@pytest.mark.parametrize("flags", [[(1, 3)], [(1, 3), (3, 3), (2, 3)]])
def test_a_chord_needs_exactly_its_number_of_flags(game, flags):
    for flag in flags:
        game.flag(*flag)
    assert game.chord(2, 2) == []


def test_a_chord_with_a_misplaced_flag_loses_and_shows_everything(game):
    game.flag(1, 3)
    game.flag(2, 3)
    game.chord(2, 2)
    assert game.state == "lost"
    assert picture(game) == rows("""
        0 0 1 # #
        0 0 1 F #
        1 1 2 X #
        * 1 1 ! #
    """)


def test_nothing_changes_after_the_end(game):
    game.reveal(1, 3)
    assert game.reveal(0, 3) == game.flag(0, 4) == game.validate() == []


@pytest.mark.parametrize(("by_validate", "state"), [(False, "won"), (True, "playing")])
def test_opening_the_last_safe_cell(by_validate, state):
    game = game_on(BOARD, by_validate)
    for place in [(0, 0), *SAFE_AFTER_OPENING]:
        game.reveal(*place)
    assert game.state == state
    game.validate()
    assert game.state == "won"


@pytest.mark.parametrize(
    ("flags", "state"),
    [
        ([(1, 3), (3, 0), (3, 3)], "won"),
        ([(1, 3), (3, 0)], "lost"),
        ([(1, 3), (3, 0), (3, 4)], "lost"),
        ([(1, 3), (3, 0), (3, 3), (3, 4)], "lost"),
    ],
)
def test_validate_wins_only_if_the_flags_mark_exactly_the_mines(game, flags, state):
    for flag in flags:
        game.flag(*flag)
    assert game.state == "playing"
    game.validate()
    assert game.state == state


def test_validate_does_nothing_before_the_first_reveal():
    assert game_on("* .").validate() == []


def test_on_a_wrapped_board_a_corner_touches_the_other_corners():
    game = game_on("* . . .\n . . . .\n . . . .\n . . . .", shape=WrappedBoard)
    game.reveal(2, 2)
    assert picture(game) == rows("""
        * 1 0 1
        1 1 0 1
        0 0 0 0
        1 1 0 1
    """)


def test_3bv_counts_openings_and_lone_numbers():
    bbbv = bbbv_of(layout_of(BOARD))
    assert (bbbv.total, bbbv.openings) == (9, 1)


@given(layouts())
def test_3bv_is_the_fewest_reveals_that_clear_a_layout(layout):
    assert bbbv_of(layout).total == oracle.bbbv(layout)


@shared.each("real", shared.GAMES)
def test_real_games_end_as_recorded(real):
    recording = shared.recording_of(real)
    game, bbbv = recording.replay(), bbbv_of(recording.layout)
    bbbv.open([cell for cell, clue in enumerate(game.shown) if clue >= 0])
    assert not recording.replay(-1).over
    assert (game.state, recording.time_ms()) == (real["outcome"], real["time_ms"])
    assert (bbbv.total, bbbv.openings) == (real["bbbv"], real["openings"])
    assert bbbv.solved == real["solved_bbbv"]
