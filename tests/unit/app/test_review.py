import pytest

from tests.support import replays
from tests.support.app import started
from tests.support.samples import lost_game


@pytest.fixture
def app():
    app = started()
    app.before = app.picture()
    app.open(replays.evf4(lost_game()))
    return app


@pytest.fixture
def playback(app):
    return app.tools.reviewer.playback


def test_a_loss_gets_its_verdict_and_reviewing_it_is_no_help():
    app = started("board=2x2/1")
    app.click(*app.mines()[0])
    app.clock.run_for(100)
    verdict = app.message
    assert verdict.endswith("Bad luck: no cell was safe, and yours was the best guess (33%).")
    record = app.record()
    app.tools.reviewer.review_match()
    app.tools.reviewer.playback.back()
    app.tools.odds.toggle()
    assert app.tools.odds_layer.chances
    app.presenter.return_to_game()
    app.clock.run_for(100)
    assert (app.state, app.status.tags, app.record(), app.message) == ("lost", [], record, verdict)


def test_a_game_in_play_cannot_be_reviewed():
    app = started()
    app.tools.reviewer.review_match()
    assert app.view.scene.name == "play"


def test_it_opens_on_the_end_with_the_summary(app):
    app.sees("0011# \n 001!# \n 1122# \n *#1*#")
    assert app.message.startswith("Ada: Mistake: the numbers proved a mine there")


def test_jumping_between_mistakes_shows_the_missed_proof(app, playback):
    playback.next_guess()
    assert app.message.startswith("Move 3: chord at row 2, column 3. A guess at")
    assert (app.marked("played"), app.marked("starred")) == ([(1, 2)], [(2, 3)])
    playback.next_guess()
    assert "A provable mine. The circled 1 touches only one hidden cell" in app.message
    app.sees("0011# \n 001## \n 1122# \n ##1##")
    playback.previous_guess()
    assert app.message.startswith("Move 3")


def test_stepping_and_seeking(app, playback):
    playback.seek(-5)
    assert app.message == "Move 1: reveal at row 1, column 1. The first is free."
    playback.forward()
    assert app.message == "Move 2: flag at row 2, column 4."
    playback.seek_time(0.8)
    assert (playback.scene.played, app.status.elapsed_ms) == (4, 3000)
    playback.seek(99)
    assert (app.state, app.marked("played")) == ("lost", [])


def test_play_runs_from_the_start_to_the_end_at_its_speed(app, playback):
    playback.speed = 4
    playback.play_or_pause()
    app.clock.run_for(1249)
    assert (playback.scene.played, playback.playing, app.state) == (5, True, "playing")
    app.clock.run_for(1)
    assert (playback.playing, app.state) == (False, "lost")


def test_leaving_stops_it(app, playback):
    playback.play_or_pause()
    app.presenter.return_to_game()
    app.clock.run_for(9000)
    assert (app.picture(), app.message, app.marked("played")) == (app.before, "", [])


def test_the_board_takes_no_moves_and_a_reload_returns_to_the_game(app, playback):
    playback.seek(1)
    app.click(0, 4)
    app.sees("001## \n 001## \n 112## \n #####")
    assert (app.reloaded().picture(), app.reloaded().state) == (app.before, "playing")


def test_try_again_goes_on_assisted_and_keeps_the_game_in_progress(app, playback):
    playback.seek(2)
    app.tools.reviewer.try_again()
    app.sees("001## \n 001F# \n 112## \n #####")
    assert (app.status.tags, app.messages.offers_previous_game) == (["assisted"], True)
    app.way_back.take()
    assert app.picture() == app.before
