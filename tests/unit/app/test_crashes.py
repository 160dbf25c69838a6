"""The browser is killed, and its disk has an older state of quick storage than the page had."""

import copy
import json

import pytest

from minesweeper.app.replies import Reply
from tests.support.app import App, Profile, started
from tests.support.shared import FIXTURES

ADDRESS = "board=16x16/60"


def killed(profile, on_disk):
    """The profile as a new start finds it. The databases are up to date, and storage is not."""
    after = Profile(on_disk)
    after.journal, after.tables = copy.deepcopy(profile.journal), copy.deepcopy(profile.tables)
    after.dates, after.seeds = profile.dates, profile.seeds
    return after


def test_moves_outlast_a_kill():
    app = started(ADDRESS)
    on_disk = dict(app.profile.storage)
    for mine in app.mines():
        app.flag(*mine)
        app.clock.run_for(300)
    again = App(ADDRESS, killed(app.profile, on_disk))
    assert again.match.moves == app.match.moves


def test_records_and_training_outlast_a_kill_in_which_storage_lost_everything():
    app = App(ADDRESS)
    for _ in range(4):
        app.next_game.start()
        app.win()
    app.later.training.note_lesson("numbers")
    app.clock.run_for(300)
    again = App(ADDRESS, killed(app.profile, {}))
    assert (again.record().wins, again.outcomes()) == (4, ["won"] * 4)
    assert again.later.training.read().lessons == ["numbers"]


def test_a_second_kill_straight_after_the_first_loses_nothing_more():
    app = started(ADDRESS)
    app.clock.run_for(300)
    second = App(ADDRESS, killed(app.profile, {}))
    assert App(ADDRESS, killed(second.profile, {})).match.moves == app.match.moves


def test_what_was_removed_stays_removed():
    app = started(ADDRESS)
    on_disk, old_game = dict(app.profile.storage), app.match.id
    app.lose()
    app.next_game.start()
    app.clock.run_for(300)
    assert not App(ADDRESS, killed(app.profile, on_disk)).game_store.exists(old_game)


def test_a_start_without_a_crash_replays_nothing():
    app = started(ADDRESS)
    app.clock.run_for(300)
    app.flag(*app.mines()[0])  # The page is closed before this is in the journal.
    assert app.reloaded().match.moves == app.match.moves


def test_a_start_does_not_replay_what_another_tab_has_just_written(monkeypatch):
    app = started(ADDRESS)
    journal = app.profile.journal
    read_after = journal.read_after

    def read_slowly(number):
        app.clock.run_for(300)
        app.flag(*app.mines()[0])
        return read_after(number)

    monkeypatch.setattr(journal, "read_after", read_slowly)
    assert len(app.other_tab(ADDRESS).match.moves) == 2


def test_storage_that_was_cleared_on_purpose_stays_clear():
    app = App(ADDRESS)
    app.win()
    app.clock.run_for(300)
    app.profile.storage.clear()
    app.storage.flush()  # The page does that as it closes.
    assert app.reloaded().records.all() == {}


@pytest.mark.parametrize("fault", ["blocked", "stuck"])
def test_play_without_the_journal_is_not_overwritten_by_it_later(fault):
    app = started(ADDRESS)
    app.choose(theme="dark")
    app.clock.run_for(2000)
    profile = killed(app.profile, {})
    setattr(profile.journal, fault, True)
    App(ADDRESS, profile).choose(theme="light")
    setattr(profile.journal, fault, False)
    assert App(ADDRESS, profile).settings.choices.theme == "light"


def test_the_history_goes_on_where_the_journal_is_refused():
    app = App(ADDRESS)
    app.profile.journal.blocked = True
    app.win()
    assert app.outcomes() == ["won"]


def test_a_damaged_entry_is_skipped():
    app = started(ADDRESS)
    app.clock.run_for(300)
    app.profile.journal.append(0.5, "{cut", 0)
    assert App(ADDRESS, killed(app.profile, {})).match.moves == app.match.moves


def test_the_journal_keeps_only_its_latest_entries():
    app = started(ADDRESS)
    app.clock.run_for(1_200_000)
    assert len(app.profile.journal.entries) == 1000


def test_version_1_of_the_journal_is_replayed():
    profile = Profile()
    for entry in json.loads((FIXTURES / "journal-v1.json").read_text()):
        profile.journal.append(entry["number"], json.dumps(entry), 0)
    app = App("", profile)
    assert (app.state, app.record().games, app.outcomes()) == ("lost", 1, ["lost"])


def test_a_reply_keeps_its_first_outcome():
    reply, heard = Reply(), []
    reply.then(heard.append)
    reply.fail(ValueError())
    reply.give("late")
    reply.then(heard.append)
    assert heard == [None, None]
