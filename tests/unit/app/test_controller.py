"""The life of a match: what the controller does, and what it tells its listeners."""

import pytest

from minesweeper.rules.layout import Seed
from tests.support.app import App, app_on, started

SIZE = "board=16x16/60"


def listen(app):
    heard = []
    for name in (
        "started",
        "dealt",
        "moved",
        "ended",
        "undid",
        "became_assisted",
        "pause_changed",
        "left",
    ):
        getattr(app.controller, name).connect(lambda *_, name=name: heard.append(name))
    return heard


def test_listeners_hear_each_thing_that_happens_once():
    app = App(SIZE)
    heard = listen(app)
    app.lose()
    app.click(15, 15)
    app.commands.undo()
    app.commands.undo()
    app.next_game.start()
    assert heard == [
        *("dealt", "moved", "moved", "ended"),
        *("became_assisted", "undid", "undid"),
        *("left", "started"),
    ]


def test_a_match_has_a_seed_and_no_layout_until_its_first_reveal():
    app = App(SIZE)
    app.flag(0, 0)
    app.click(0, 0)
    app.commands.validate()
    assert isinstance(app.match.mines, Seed)
    assert (app.state, app.match.game.mines_left) == ("ready", 59)
    app.click(5, 5)
    assert (len(app.mines()), app.picture()[0][0], app.match.start) == (60, "F", 85)


def test_the_clock_runs_from_the_first_reveal_to_the_last_move_without_pauses():
    app = App(SIZE)
    app.clock.run_for(5000)
    app.flag(12, 8)
    app.clock.run_for(4000)
    app.click(0, 0)
    app.clock.run_for(1000)
    app.commands.toggle_pause()
    app.clock.run_for(50_000)
    app.commands.toggle_pause()
    app.clock.run_for(500)
    app.commands.validate()
    app.clock.run_for(9000)
    assert app.status.elapsed_ms == 1500


def test_the_clock_ticks_once_a_second_after_any_number_of_restarts():
    app, ticks = App(SIZE), []
    app.controller.ticked.connect(lambda match: ticks.append(match.elapsed_ms()))
    for _ in range(10):
        app.next_game.start()
        app.click(0, 0)
        app.clock.run_for(300)
    app.clock.run_for(2800)
    assert ticks == [1000, 2000, 3000]


@pytest.mark.parametrize(
    "pause", [lambda a: a.commands.toggle_pause(), lambda a: a.set_hidden(True)]
)
def test_a_paused_match_takes_nothing_but_resuming(pause):
    app = app_on()
    app.flag(1, 3)
    app.commands.undo()
    before = app.picture()
    pause(app)
    app.set_hidden(False)
    for action in (app.commands.undo, app.commands.redo, app.commands.validate):
        action()
    app.click(0, 3)
    app.later.hints.advance()
    assert (app.state, app.picture(), app.marked("area")) == ("paused", before, [])
    assert {"cheat", "undo", "redo", "hint", "odds"}.isdisjoint(app.status.enabled)
    app.commands.toggle_pause()
    assert (app.state, app.announced[-2:]) == ("playing", ["Paused.", "Resumed."])


def test_undo_and_redo_go_through_the_whole_game():
    app = started()
    app.clock.run_for(700)
    app.click(*app.mines()[0])
    lost = app.picture()
    app.commands.undo()
    assert (app.state, app.message, app.status.tags) == ("playing", "", ["Assisted"])
    app.commands.undo()
    assert (app.state, app.status.elapsed_ms) == ("ready", 0)
    app.clock.run_for(9000)
    app.commands.redo()
    app.commands.redo()
    assert (app.picture(), app.status.elapsed_ms) == (lost, 700)
    assert app.message == "You lost: you hit a mine."


def test_a_new_move_ends_redo():
    app = App(SIZE)
    app.lose()
    app.commands.undo()
    app.flag(*app.mines()[0])
    app.commands.redo()
    assert (app.state, "redo" in app.status.enabled) == ("playing", False)


def slow_deal():
    app = App("board=60x60/700&no-guess")
    app.clock.slowness = 10
    app.click(0, 0)
    app.clock.run_for(200)
    return app


def test_a_long_deal_shows_progress_and_takes_only_flags():
    app = slow_deal()
    app.flag(9, 9)
    assert (app.stage.runner.progress.activity, app.controller.dealing) == ("deal", True)
    app.clock.slowness = 0
    app.clock.run_for(1)
    assert (app.state, app.stage.runner.progress, app.match.game.mines_left) == (
        "playing",
        None,
        699,
    )


@pytest.mark.parametrize("stop", [lambda a: a.stage.runner.cancel(), lambda a: a.next_game.start()])
def test_a_long_deal_can_be_stopped(stop):
    app = slow_deal()
    stop(app)
    app.clock.slowness = 0
    app.clock.run_for(5000)
    assert (app.state, app.stage.runner.progress, app.controller.dealing) == ("ready", None, False)
