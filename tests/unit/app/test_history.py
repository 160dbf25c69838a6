"""Every started game goes into the history, whatever ends it or leaves it."""

import json
from dataclasses import replace

import pytest

from minesweeper.app.history import limits
from minesweeper.formats.history.summary import OWN
from minesweeper.formats.records import Record, Win
from minesweeper.rules.size import parse_size
from tests.support import replays
from tests.support.app import App, Profile, started
from tests.support.histories import backup_of, entry
from tests.support.samples import lost_game
from tests.support.shared import FIXTURES

SIZE = "board=16x16/60"
EASY, EXPERT = parse_size("easy"), parse_size("expert")


def arrow_through_levels(app):
    for size in (EASY, EXPERT):
        app.next_game.start_of_size(size)


def new_game_while_reviewing(app):
    app.open(replays.avf(lost_game()))
    app.next_game.start()


def change_level_while_studying(app):
    app.paste("4x1x1\n.1..")
    app.next_game.start_of_size(EASY)


@pytest.mark.parametrize(
    "leave",
    [
        lambda app: app.commands.play_again(),
        lambda app: app.next_game.start(),
        lambda app: app.next_game.start_of_size(app.match.options.size),
        lambda app: app.follow_link("board=expert"),
        lambda app: app.paste("* . .\n. . ."),
        arrow_through_levels,
        new_game_while_reviewing,
        change_level_while_studying,
    ],
)
@pytest.mark.parametrize("way", ["offer", "history"])
def test_a_game_that_is_left_is_in_the_history_and_the_way_back_is_offered(leave, way):
    app = started(SIZE)
    app.flag(*app.mines()[0])
    app.clock.run_for(2500)
    before = (app.match.id, app.match.to_save(), SIZE)
    leave(app)
    (game,) = [game for game in app.games() if game.player == OWN]
    assert (game.outcome, app.previous_game.is_offered) == ("unfinished", True)
    app.clock.run_for(5000)
    app.previous_game.resume() if way == "offer" else app.open_game(game)
    assert (app.match.id, app.match.to_save(), app.tab.address()) == before
    assert (app.state, app.previous_game.is_offered) == ("playing", False)
    assert app.reloaded().picture() == app.picture()


def test_finished_games_are_filed_and_unstarted_ones_are_not():
    app = App(SIZE)
    app.win()
    for _ in range(3):
        app.next_game.start()
    app.flag(15, 15)
    app.next_game.change_modes(replace(app.match.options, by_validate=True))
    app.lose()
    assert app.outcomes() == ["lost", "won"]


def test_a_game_is_filed_even_if_its_tab_closes_at_once():
    app = App(SIZE)
    app.win()
    app.next_game.start()
    app.click(0, 0)
    assert app.other_tab("board=easy").outcomes() == ["unfinished", "won"]


def test_trying_again_keeps_the_game_under_review():
    app = App(SIZE)
    app.lose()
    app.later.reviewer.review_match()
    app.commands.play_on_from_scene()
    (game,) = app.games()
    app.open_game(game)
    assert (app.stage.scene.name, app.state, game.assisted) == ("review", "lost", False)


def test_the_first_ending_stands_and_what_was_played_after_undo_can_be_resumed():
    app = App(SIZE)
    app.lose()
    app.commands.undo()
    app.flag(*app.mines()[0])
    played_on = app.picture()
    app.next_game.start()
    (game,) = app.games()
    assert (game.outcome, game.assisted, game.resumes) == ("lost", False, True)
    app.open_game(game)
    assert app.picture() == played_on
    app.win()
    (game,) = app.games()
    app.open_game(game)
    assert (game.outcome, app.stage.scene.name, app.state) == ("lost", "review", "lost")


def test_a_loss_that_was_only_undone_can_be_resumed_too():
    app = App(SIZE)
    app.lose()
    app.commands.undo()
    app.next_game.start()
    app.open_game(app.games()[0])
    assert (app.state, len(app.match.undone), app.outcomes()) == ("playing", 1, ["lost"])


def test_games_leave_quick_storage_once_the_history_has_them():
    app = App(SIZE)
    for _ in range(20):
        app.lose()
        app.next_game.start()
    assert len(app.games()) == 20
    assert {key.split(":")[1] for key in app.profile.storage if ":" in key} == {app.match.id}


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_without_the_database_games_wait_in_quick_storage_and_can_be_backed_up(trouble):
    app = App(SIZE)
    setattr(app.profile.tables, trouble, True)
    for _ in range(3):
        app.lose()
        app.next_game.start()
    assert "cannot be stored" in app.progress().warning()
    elsewhere = App()
    elsewhere.open(app.backup())
    assert app.reloaded().outcomes() == elsewhere.outcomes() == ["lost"] * 3
    setattr(app.profile.tables, trouble, False)
    app = app.reloaded()
    assert (app.progress().warning(), len(app.profile.tables["games"])) == ("", 3)


def test_without_quick_storage_games_still_reach_the_history():
    profile = Profile()
    profile.storage.full = True
    app = App(SIZE, profile)
    app.lose()
    app.finish_chores()
    assert app.reloaded().outcomes() == ["lost"]


def test_rows_that_cannot_be_read_are_counted_and_left_alone():
    app = App(SIZE)
    app.lose()
    app.finish_chores()
    strange = {"a": "[2, 1]", "b": "{cut", "c": "[1]"}
    app.profile.tables["summaries"].update(strange)
    screen = app.reloaded().progress()
    assert (len(screen.rows()), screen.warning()[:19]) == (1, "3 games are damaged")
    assert strange.items() <= app.profile.tables["summaries"].items()


def test_games_are_judged_only_while_nobody_plays():
    app = App(SIZE)
    app.lose()
    app.next_game.start()
    app.click(0, 0)
    app.clock.run_for(10_000)
    assert [game.judged for game in app.later.history.games()] == [False]
    app.commands.toggle_pause()
    app.clock.run_for(1000)
    (game,) = app.reloaded().games()
    assert (game.judged, game.mistakes, game.bad_luck) == (True, 1, False)


def test_of_unfinished_games_that_were_played_alike_the_latest_50_are_kept():
    app, ids = App(SIZE), []
    for _ in range(53):
        app.click(0, 0)
        ids.append(app.match.id)
        app.next_game.start()
    assert [game.id for game in app.games()] == ids[:2:-1]


def think_for_six_minutes(app):
    app.clock.run_for(360_000)


def flag_ten_mines(app):
    for mine in app.mines()[:10]:
        app.flag(*mine)


@pytest.mark.parametrize("play", [think_for_six_minutes, flag_ten_mines])
@pytest.mark.parametrize("date", [1_500_000_000_000, 1_900_000_000_000])
def test_quick_restarts_do_not_push_out_a_game_that_was_played_more(play, date):
    app = App(SIZE)
    app.open(
        backup_of(
            [
                entry(n, outcome="unfinished", resumes=True, date=date, time_ms=0, clicks=1)
                for n in range(50)
            ]
        )
    )
    app.click(0, 0)
    play(app)
    played = app.match.id
    for _ in range(52):
        app.next_game.start()
        app.click(0, 0)
        app.clock.run_for(300)
    kept = [game.id for game in app.games()]
    assert (len(kept), played in kept) == (50, True)


def test_over_the_limit_imported_games_go_first_and_best_times_never(monkeypatch):
    assert limits.FINISHED_KEPT >= 20_000
    monkeypatch.setattr(limits, "FINISHED_KEPT", 6)
    in_records = Win(5000, 9, 1)
    games = [
        entry(0, outcome="won", time_ms=4000),
        entry(1, outcome="won", time_ms=5000),
        entry(2, outcome="won", time_ms=9000, no_flags=True),
        entry(3, outcome="won", time_ms=8000, player="Ada"),
        entry(4, outcome="won", time_ms=6000),
        entry(5),
        entry(6),
        entry(7, player="Ada"),
    ]
    app = App()
    app.open(backup_of(games, {"board=5x4/3": Record(1, 1, best=(in_records,))}))
    assert "The history is full, so 2 old games went." in app.message
    assert [game.id for game in app.games()] == ["g6", "g5", "g3", "g2", "g1", "g0"]


def test_a_loss_that_is_undone_before_the_history_has_it_is_still_a_loss():
    app = started()
    app.lose()
    app.commands.undo()
    app.flag(*app.mines()[0])
    again = app.reloaded()
    again.win()
    assert [(game.outcome, game.assisted) for game in again.games()] == [("lost", False)]
    assert not [key for key in app.profile.storage if key.endswith(":ending")]


def test_a_stored_ending_of_version_1_is_filed():
    stored = json.loads((FIXTURES / "undone-ending-v1.json").read_text())
    app = App("board=9x9/20", Profile(stored, first_seed=100))
    assert (app.state, app.outcomes()) == ("paused", ["lost"])
