"""The way back to a game that a slip has left."""

import pytest

from minesweeper.rules.size import parse_size
from tests.support import replays
from tests.support.app import App, started
from tests.support.samples import lost_game

SLIPS = {
    "N": lambda app: app.next_game.start(),
    "a digit": lambda app: app.next_game.start_of_size(parse_size("expert")),
    "A": lambda app: app.commands.play_again(),
}


def make_moves(app, count):
    """Opens a cell if none is open, and then flags mines."""
    for _ in range(count):
        if app.state == "ready":
            app.click(0, 0)
        else:
            flags = app.match.game.flags
            app.input.move("flag", next(m for m in app.match.mines.mines if not flags[m]))


def well_under_way():
    app = started()
    make_moves(app, 15)
    return app


@pytest.mark.parametrize("slip", SLIPS.values(), ids=SLIPS)
def test_the_way_back_outlasts_nine_moves_and_any_wait(slip):
    app = well_under_way()
    before = app.picture()
    slip(app)
    assert app.message.endswith("The game that you left is kept.")
    make_moves(app, 9)
    app.clock.run_for(600_000)
    assert (app.message, app.previous_game.is_offered) == ("", True)
    app.previous_game.resume()
    assert (app.picture(), app.state) == (before, "playing")


@pytest.mark.parametrize("go_on", [lambda app: make_moves(app, 10), App.lose, App.win])
def test_it_goes_with_the_tenth_move_or_the_end(go_on):
    app = well_under_way()
    app.next_game.start()
    go_on(app)
    assert not app.previous_game.is_offered
    assert not app.reloaded().previous_game.is_offered


def test_it_outlasts_quick_restarts_and_a_reload():
    app = well_under_way()
    before = app.picture()
    for _ in range(20):
        app.next_game.start()
        app.click(0, 0)
        app.finish_chores()
    app = app.reloaded()
    app.previous_game.resume()
    assert (app.picture(), app.state, app.match.assisted) == (before, "playing", False)


def test_going_back_by_a_slip_can_be_taken_back_too():
    app = well_under_way()
    app.next_game.start()
    make_moves(app, 3)
    second = app.picture()
    app.previous_game.resume()
    app.previous_game.resume()
    assert app.picture() == second


def test_the_game_is_offered_as_another_tab_has_left_it():
    first = well_under_way()
    second = first.other_tab()
    first.next_game.start()
    make_moves(second, 2)
    played_on = second.picture()
    for _ in range(2):
        second.next_game.start()
        make_moves(second, 10)
    second.finish_chores()
    first.previous_game.resume()
    assert first.picture() == played_on


def test_a_daily_board_that_was_left_is_offered():
    app = well_under_way()
    app.follow_link("daily")
    app.finish_chores()
    app.input.click(app.match.start)
    make_moves(app, 10)
    before = app.picture()
    app.next_game.start()
    app.previous_game.resume()
    assert app.picture() == before


def test_trying_a_replay_again_never_loses_the_way_back():
    app = well_under_way()
    before = app.picture()
    for _ in range(2):
        app.open(replays.avf(lost_game()))
        assert not app.previous_game.is_offered  # "Back to my game" is there.
        app.commands.play_on_from_scene()
        app.click(0, 0)
    app.win()
    assert (app.state, app.previous_game.is_offered) == ("won", True)
    app.previous_game.resume()
    assert app.picture() == before
