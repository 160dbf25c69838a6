import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.formats.records import Record, Win
from minesweeper.text.names import describe
from tests.support.app import App, Profile, started
from tests.support.pictures import picture, rows
from tests.support.reading import read_file
from tests.support.shared import FIXTURES

SIZE = "board=16x16/60"
STORED_V1 = json.loads((FIXTURES / "storage-v1.json").read_text())


@given(st.lists(st.tuples(st.sampled_from(["flag", "undo", "redo", "reload"]), st.integers(1, 25))))
def test_a_reload_always_gives_the_same_game(actions):
    app = started()
    for action, times in actions[:12]:
        app = app.reloaded() if action == "reload" else app
        for step in range(0 if action == "reload" else times):
            app.input.move("flag", 255 - step) if action == "flag" else getattr(
                app.commands, action
            )()
        assert app.reloaded().match.to_save() == app.match.to_save()


@pytest.mark.parametrize("seed", range(4))
def test_storage_has_the_live_moves_after_any_undoing_and_playing_on(seed):
    app, choose = started(), random.Random(seed)
    for _ in range(60):
        action = choose.choice(["flag", "flag", "flag", "undo", "undo and flag", "redo"])
        for _ in range(choose.choice([1, 1, 2, 5, 20])):
            if "undo" in action and len(app.match.moves) > 1:
                app.commands.undo()
            if "flag" in action:
                app.flag(*choose.choice(app.mines()))
            if action == "redo":
                app.commands.redo()
            stored = app.game_store.read(app.match.id).save
            assert (stored.moves, stored.undone) == (app.match.moves, app.match.undone)


def test_saving_a_move_does_not_grow_with_the_game():
    app = started()
    storage, written = app.profile.storage, []
    for _ in range(20):
        before = storage.written
        for _ in range(96):
            app.flag(*app.mines()[0])
        written.append(storage.written - before)
    assert written[-1] < 1.05 * written[0]


def test_the_time_and_the_assisted_mark_outlast_a_reload():
    app = started()
    app.cheat.toggle()
    app.clock.run_for(7400)
    status = app.reloaded().status
    assert (status.state, status.elapsed_ms, status.tags) == ("playing", 7000, ["Assisted"])


@pytest.mark.parametrize(("by_player", "state"), [(True, "paused"), (False, "playing")])
def test_only_a_pause_that_the_player_asked_for_outlasts_a_reload(by_player, state):
    app = started()
    app.clock.run_for(4321)
    if by_player:
        app.commands.toggle_pause()
    app.set_hidden(True)  # As a reload does.
    status = app.reloaded().status
    assert (status.state, status.elapsed_ms) == (state, 4321)


def test_the_zoom_steps_to_its_ends_and_is_remembered():
    app = App()
    for step, end in ((app.zoom.step_in, 300), (app.zoom.step_out, 35)):
        for _ in range(9):
            step()
        assert app.reloaded().settings.choices.zoom == end


def test_finished_games_do_not_pile_up():
    profile = Profile()
    for seed in range(20):
        app = App(f"seed={seed}", profile)
        app.lose()
        app.finish_chores()
    assert len([key for key in profile.storage if key.endswith("status")]) == 16


@pytest.mark.parametrize("key", STORED_V1)
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "cut off"),
        (lambda text: text.replace('"version":1', '"version":99'), "newer release"),
        (lambda text: text[: text.index('"version":1') + 11] + "}", "damaged"),
    ],
)
def test_an_unreadable_value_is_quarantined_and_a_game_starts(key, spoil, cause):
    spoiled = spoil(STORED_V1[key])
    app = App("", Profile(STORED_V1 | {key: spoiled}))
    app.records.all()
    assert cause in app.stage.messages.warning
    app.follow_link(SIZE)
    app.win()
    app.later.sharing.export_quarantined()
    kept = json.loads(app.outbox.downloads["minesweeper-kept.json"])["values"]
    assert (app.state, spoiled in [text for _, text in kept]) == ("won", True)


def test_with_no_room_to_move_it_an_unreadable_value_is_never_overwritten():
    profile = Profile({"records": "{broken"})
    profile.storage.full = True
    app = App(SIZE, profile)
    app.win()
    profile.storage.full = False
    app.next_game.start()
    app.win()
    assert (profile.storage["records"], app.record().wins) == ("{broken", 2)


def test_with_storage_full_the_game_plays_on_and_is_saved_once_there_is_room():
    app = App(SIZE)
    app.profile.storage.full = True
    app.click(0, 0)
    assert (app.message.count("Cannot save"), app.status.tags) == (1, ["Not saved"])
    app.profile.storage.full = False
    app.flag(*app.mines()[0])
    assert (app.status.tags, app.reloaded().picture()) == ([], app.picture())


V1_GAME = rows("""
    0 0 1 # #
    0 0 1 F #
    1 1 2 # #
    # # # # #
""")
V1_WIN = Win(4321, 18, 1798160000082)
V1_RECORD = Record(2, 1, 1, 1, (V1_WIN,), (V1_WIN,))


def test_version_1_storage_opens_whole():
    app = App("", Profile(STORED_V1))
    match, settings = app.match, app.settings
    assert (app.picture(), len(match.moves), len(match.undone)) == (V1_GAME, 18, 1)
    assert (match.elapsed_ms(), match.assisted, app.message) == (12_000, True, "")
    assert (settings.choices.theme, settings.choices.zoom, describe(settings.choices.options)) == (
        "dark",
        125,
        "Easy",
    )
    assert app.record() == V1_RECORD


def test_every_game_that_version_1_put_aside_is_in_the_history_however_many():
    stored = {
        key.replace("084:", f"{number}:"): text
        for key, text in STORED_V1.items()
        for number in range(100, 160)
    }
    app = App("", Profile(stored))
    app.next_game.start()
    assert app.outcomes() == ["unfinished"] * 60
    app.open_game(app.games()[-1])
    assert (app.picture(), len(app.match.undone), app.status.elapsed_ms) == (V1_GAME, 1, 12_000)


def test_a_version_1_save_opens_whole_and_is_written_the_same():
    data = (FIXTURES / "save-v1.json").read_bytes()
    save = read_file(data)
    assert (picture(save.recording().replay()), len(save.undone)) == (V1_GAME, 1)
    assert (save.elapsed_ms, save.assisted) == (12_000, True)
    app = App()
    app.open(data)
    app.later.sharing.save()
    assert app.outbox.downloads == {"minesweeper-5x4-3.json": data.strip()}


def test_version_1_exported_records_open_whole():
    app = App()
    app.open((FIXTURES / "records-v1.json").read_text())
    assert app.record() == V1_RECORD


def test_a_version_1_link_opens_whole():
    app = App((FIXTURES / "link-v1.txt").read_text().strip().partition("#")[2])
    assert describe(app.match.options) == "5x4/3, wrap, win by Validate"
    assert (app.match.mines.mines, app.state) == ([8, 15, 18], "playing")


def from_version_1_backup():
    app = App()
    app.open((FIXTURES / "backup-v1.json").read_bytes())
    return app


def from_version_1_history():
    stored = json.loads((FIXTURES / "history-v1.json").read_text())
    profile = Profile(stored["storage"], first_seed=100)
    profile.tables.update(stored["database"])
    return App("", profile)


@pytest.mark.parametrize("source", [from_version_1_backup, from_version_1_history])
def test_a_version_1_history_opens_whole(source):
    app, shown = source(), []
    for game in app.games():
        app.open_game(game)
        shown.append((game.outcome, game.player, app.state, "/".join(app.picture())))
    assert shown == [
        ("unfinished", "", "playing", "01###/01###/22###/#####"),
        ("unfinished", "", "playing", "0001#/1102#/#112#/#####"),
        ("lost", "", "playing", "01##F/12###/#####/#####"),
        ("won", "", "won", "01*10/02220/13*20/1**20"),
        ("lost", "Ada", "lost", "0011#/001!#/1122#/*#1*#"),
    ]
    record = app.record()
    assert (record.games, record.wins, record.best_no_flags[0].time_ms) == (2, 1, 4321)
    assert app.settings.choices.theme == "dark"
