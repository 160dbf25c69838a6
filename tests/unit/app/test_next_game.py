"""Links, reloads and other tabs: which game is in play."""

from dataclasses import replace

import pytest

from minesweeper.rules.options import Options
from minesweeper.rules.size import parse_size
from minesweeper.text.names import describe
from tests.support.app import App, started

SIZE = "board=16x16/60"


def test_a_link_keeps_the_game_in_progress_and_offers_it():
    app = started("")
    app.clock.run_for(2500)
    before = app.picture()
    app.follow_link("board=expert")
    assert (app.message, app.previous_game.is_offered) == (
        "The game that you left is kept.",
        True,
    )
    app.clock.run_for(9000)
    app.previous_game.resume()
    assert (app.picture(), app.status.elapsed_ms) == (before, 2500)
    assert (app.tab.address(), app.previous_game.is_offered) == ("", False)


def test_a_link_opened_in_a_new_tab_mentions_the_game_in_progress():
    assert started("").other_tab("board=expert").previous_game.is_offered


def test_a_new_game_drops_the_seed_from_the_address():
    app = App(f"{SIZE}&seed=1&no-guess")
    app.next_game.start()
    assert (app.tab.address(), app.match.assisted) == (f"{SIZE}&no-guess", False)


def test_what_a_link_chose_is_not_the_standing_choice():
    app = App("board=expert&wrap")
    app.next_game.start()
    assert describe(app.reloaded().settings.choices.options) == "Beginner"


def test_a_change_of_level_drops_the_modes_of_a_link_but_not_those_of_the_player():
    app = App("board=expert&wrap&finish=validate")
    app.next_game.change_modes(replace(app.next_game.options, grade="standard"))
    app.next_game.start()
    assert describe(app.match.options) == "Expert, no-guess, wrap, win by Validate"
    app.next_game.start_of_size(parse_size("easy"))
    assert app.tab.address() == "board=9x9/10&no-guess"
    assert describe(app.match.options) == "Easy, no-guess"
    assert describe(app.reloaded().settings.choices.options) == "Easy, no-guess"


def test_two_tabs_on_one_game_follow_each_other():
    first = started(SIZE)
    second = first.other_tab(SIZE)
    second.flag(*second.mines()[0])
    first.tab_sync.storage_changed()
    assert (first.picture(), first.match.game.mines_left) == (second.picture(), 59)
    written = first.profile.storage.written
    for app in (first, second):
        app.tab_sync.storage_changed()
    assert first.profile.storage.written == written


def test_a_hidden_tab_catches_up_when_it_is_shown():
    first = started(SIZE)
    first.set_hidden(True)
    second = first.other_tab(SIZE)
    second.flag(*second.mines()[0])
    first.tab_sync.storage_changed()
    assert first.picture() != second.picture()
    first.set_hidden(False)
    assert first.picture() == second.picture()


def test_a_game_that_another_tab_gave_up_goes_on_here():
    first = started(SIZE)
    first.other_tab(SIZE).next_game.start()
    first.tab_sync.storage_changed()
    first.flag(*first.mines()[0])
    assert (first.message, first.reloaded().picture()) == ("", first.picture())


def test_a_game_resumed_in_a_hidden_tab_is_paused():
    assert App(SIZE, started(SIZE).profile, hidden=True).state == "paused"


def test_only_a_game_in_which_nothing_has_happened_is_dealt_anew_for_another_tab():
    app = App(SIZE)
    assert app.other_tab(SIZE).match.mines != app.match.mines == app.reloaded().match.mines
    app.click(0, 0)
    app.commands.undo()
    assert (app.match.moves, app.other_tab(SIZE).match.mines) == ([], app.match.mines)


def backup_with_expert_no_guess():
    app = App()
    app.settings.choose_options(Options(parse_size("expert"), grade="standard"))
    return app.backup()


@pytest.mark.parametrize("address", ["", "board=easy&wrap", "daily"])
@pytest.mark.parametrize("play", [lambda _: None, lambda app: app.flag(0, 0), App.lose])
@pytest.mark.parametrize("go_on", [lambda app: app, App.reloaded])
def test_the_next_game_has_the_level_and_modes_that_a_backup_restored(address, play, go_on):
    app = App(address)
    app.finish_chores()
    play(app)
    app.open(backup_with_expert_no_guess())
    app = go_on(app)
    app.next_game.start()
    assert describe(app.match.options) == "Expert, no-guess"
    assert describe(app.reloaded().settings.choices.options) == "Expert, no-guess"


def test_flags_do_not_move_to_a_restored_level_of_another_size():
    app = App()
    app.flag(7, 7)
    app.open(backup_with_expert_no_guess())
    app.next_game.change_modes(replace(app.next_game.options, grade=None))
    assert (describe(app.match.options), app.match.moves) == ("Expert", [])
