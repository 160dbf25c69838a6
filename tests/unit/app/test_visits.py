"""Whether a game in progress goes straight on, or waits."""

import pytest

from tests.support.app import App, app_on, started


@pytest.mark.parametrize("by", ["navigate", "back_forward"])
@pytest.mark.parametrize("address", ["", "board=16x16/60"])
def test_on_a_new_visit_it_waits_with_its_clock_stopped(address, by):
    before = started(address)
    before.clock.run_for(3000)
    app = App(address, before.profile, by=by)
    app.clock.run_for(60_000)
    assert (app.state, app.status.elapsed_ms) == ("paused", 3000)
    app.commands.toggle_pause()
    assert (app.state, app.picture()) == ("playing", before.picture())


def test_so_does_a_daily_board_at_its_link():
    before = App("daily")
    before.finish_chores()
    before.input.click(before.match.start)
    app = App("daily", before.profile)
    app.finish_chores()
    assert (app.match.id, app.state) == (before.match.id, "paused")
    app = before.reloaded()
    app.finish_chores()
    assert app.state == "playing"


def test_a_reload_a_linked_board_and_an_opened_file_go_straight_on():
    assert started().reloaded().state == app_on().state == "playing"
    before = started()
    before.later.sharing.save()
    app = App("", before.profile)
    app.open(*before.outbox.downloads.values())
    assert app.state == "playing"


def test_previous_game_goes_straight_on_even_if_it_was_left_paused():
    app = started()
    app.commands.toggle_pause()
    app.next_game.start()
    app.previous_game.resume()
    assert app.state == "playing"


def test_it_waits_until_the_last_dialog_closes_and_never_runs_under_another_scene():
    app = started()
    menu = app.later.dialog_pause
    menu.set_open("menu", True)
    progress = app.progress()
    menu.set_open("menu", False)
    assert app.state == "paused"
    progress.close()
    assert app.state == "playing"
    menu.set_open("menu", True)
    app.open("4x1x1\n.1..")
    menu.set_open("menu", False)
    assert not app.match.running
