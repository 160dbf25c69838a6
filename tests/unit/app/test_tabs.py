"""Several tabs of one browser."""

from dataclasses import replace

import pytest

from minesweeper.base.tasks import finish
from minesweeper.rules.size import parse_size
from tests.support.app import App, started

SIZE = "board=16x16/60"


def tabs_on_one_game(streak=0):
    first = App(SIZE)
    for _ in range(streak):
        first.win()
        first.next_game.start()
    first.click(0, 0)
    return first, first.other_tab()


def test_the_next_game_has_the_modes_that_another_tab_chose():
    first = App()
    second = first.other_tab()
    second.next_game.change_modes(replace(second.next_game.options, by_validate=True))
    first.tab_sync.storage_changed()
    first.next_game.start()
    assert first.match.options.by_validate
    assert second.reloaded().settings.choices.options.by_validate


@pytest.mark.parametrize("way", ["another tab", "a backup"])
@pytest.mark.parametrize(("address", "is_begun"), [("", False), ("", True), (SIZE, False)])
def test_stored_modes_reach_only_an_untouched_game_that_no_link_chose(way, address, is_begun):
    app = App(address)
    if is_begun:
        app.click(0, 0)
    other = App("board=5x5/3", app.profile if way == "another tab" else None)
    other.next_game.change_modes(replace(other.next_game.options, grade="gentle"))
    app.set_hidden(False) if way == "another tab" else app.open(other.backup())
    assert app.match.options.grade == (None if is_begun or address else "gentle")
    assert app.next_game.options.grade == (None if address and way == "another tab" else "gentle")


def test_a_reload_keeps_the_tabs_game_whatever_another_tab_plays():
    first, second = tabs_on_one_game()
    for _ in range(30):
        second.next_game.start_of_size(parse_size("beginner"))
        second.click(0, 0)
        second.finish_chores()
    assert first.reloaded().picture() == first.picture()


@pytest.mark.parametrize("ending", ["win", "lose"])
def test_a_game_that_two_tabs_finish_counts_once(ending):
    first, second = tabs_on_one_game()
    getattr(second, ending)()
    second.next_game.start()
    second.finish_chores()
    first.win()
    won = ending == "win"
    assert (first.record().games, first.record().wins) == (1, won)
    assert first.outcomes() == ["won" if won else "lost"]
    assert won or "counted when it first ended" in first.message


@pytest.mark.parametrize("moves_too", [False, True])
def test_a_new_game_in_another_tab_does_not_cost_the_streak(moves_too):
    first, second = tabs_on_one_game(streak=2)
    if moves_too:
        second.flag(*second.mines()[0])
    second.next_game.start()
    assert moves_too or first.record().streak == 2
    first.win()
    assert first.record().streak == 3


def test_each_tab_keeps_the_settings_that_another_chose():
    first = App()
    second = first.other_tab()
    first.choose(theme="dark")
    second.next_game.start_of_size(parse_size("expert"))
    first.zoom.step_in()
    second.tab_sync.storage_changed()
    choices = first.reloaded().settings.choices
    assert (choices.theme, choices.zoom, str(choices.options.size)) == ("dark", 125, "30x16/99")
    assert second.settings.choices == choices


@pytest.mark.parametrize("look", [lambda a: a.set_hidden(False), lambda a: a.next_game.start()])
def test_the_clock_never_goes_back(look):
    first, second = tabs_on_one_game()
    first.set_hidden(True)
    second.clock.run_for(8300)
    second.set_hidden(True)
    look(first)
    first.previous_game.resume()
    assert first.status.elapsed_ms == second.reloaded().status.elapsed_ms == 8300


def test_the_site_reopens_on_the_game_that_was_last_shown():
    app = started("")
    at_home = app.picture()
    app.follow_link(SIZE)
    app.click(0, 0)
    assert app.other_tab().picture() == app.picture()
    app.open_game(app.games()[0])
    assert app.other_tab().picture() == at_home


def test_looking_at_a_tab_makes_its_game_the_last_shown():
    first = started("")
    first.other_tab(SIZE).click(0, 0)
    first.set_hidden(False)
    assert first.other_tab().match.id == first.match.id


@pytest.mark.parametrize("finished", [False, True])
@pytest.mark.parametrize("loads_anew", [False, True])
def test_back_from_a_link_shows_the_game_that_was_there(finished, loads_anew):
    app = started("")
    app.next_game.start()
    app.click(0, 0)
    app.open_game(app.games()[0])
    if finished:
        app.lose()
    before = app.match.id
    app.follow_link(SIZE)
    for _ in range(20):
        app.lose()
        app.next_game.start()
        app.finish_chores()
    app = App("", app.profile, app.tab_storage, by="back_forward") if loads_anew else app
    app.follow_link("")
    assert app.match.id == before


def test_a_load_that_was_held_up_does_not_hide_what_another_tab_has_filed_since():
    first = App(SIZE)
    history = first.other_tab().later.history
    first.lose()
    first.finish_chores()
    next(history.load())  # It has read its rows, and is left there.
    first.next_game.start()
    first.lose()
    first.finish_chores()
    finish(history.load())
    assert len(history.games()) == 2
