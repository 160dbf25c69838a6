import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.formats.files import read_file
from minesweeper.session.save import write_save
from minesweeper.text.names import describe
from tests.support.fakes import Storage, Tab
from tests.support.pictures import picture, rows
from tests.support.shared import FIXTURES

SIZE = "board=16x16/60"


def stored_v1():
    return Storage(json.loads((FIXTURES / "storage-v1.json").read_text()))


@given(st.lists(st.tuples(st.sampled_from(["flag", "undo", "redo", "reload"]), st.integers(1, 25))))
def test_a_reload_always_gives_the_same_game(actions):
    tab = Tab(address=SIZE)
    tab.start()
    for action, times in actions[:12]:
        tab = tab.reloaded() if action == "reload" else tab
        for step in range(0 if action == "reload" else times):
            tab.play("flag", 255 - step) if action == "flag" else getattr(tab.session, action)()
            tab.keeper.store()
        assert write_save(tab.reloaded().session.save) == write_save(tab.session.save)


def test_saving_a_move_does_not_grow_with_the_game():
    tab = Tab(address=SIZE)
    tab.start()
    written = []
    for _ in range(20):
        before = tab.storage.written
        for _ in range(96):
            tab.play("flag", tab.game.layout.mines[0])
        written.append(tab.storage.written - before)
    assert written[-1] < 1.05 * written[0]


def test_time_and_a_pause_outlast_a_reload():
    tab = Tab()
    tab.start()
    tab.now = 4321
    tab.keeper.store_clock(paused=True)
    session = tab.reloaded().session
    assert (session.elapsed_ms(), session.paused) == (4321, True)


def test_a_link_puts_the_game_in_progress_aside():
    tab = Tab()
    tab.start()
    before = picture(tab.game)
    tab.keeper.visit(SIZE, None)
    (slot,) = tab.keeper.put_aside()
    assert tab.keeper.resume(slot)
    assert picture(tab.game) == before


def test_a_new_game_drops_the_seed_from_the_address():
    tab = Tab(address=f"{SIZE}&seed=1&no-guess")
    tab.keeper.new_game(tab.keeper.options)
    assert (tab.keeper.slot.address, tab.session.save.assisted) == (f"{SIZE}&no-guess", False)


def test_two_tabs_get_their_own_boards_and_add_to_the_same_records():
    first = Tab(address=SIZE)
    second = Tab(first.storage, SIZE)
    first.win()
    second.win()
    assert first.game.layout.mines != second.game.layout.mines
    assert first.record().wins == 2


def test_two_tabs_on_one_game_follow_each_other():
    first = Tab(address=SIZE)
    first.start()
    second = Tab(first.storage, SIZE)
    second.play("flag", second.game.layout.mines[0])
    assert first.keeper.follow_other_tab()
    assert picture(first.game) == picture(second.game)


def test_finished_games_do_not_pile_up():
    storage = Storage()
    for seed in range(20):
        Tab(storage, f"seed={seed}").lose()
    assert len([key for key in storage if key.endswith("status")]) <= 5


@pytest.mark.parametrize("key", stored_v1())
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "cut off"),
        (lambda text: text.replace('"version":1', '"version":99'), "newer release"),
        (lambda text: text[: text.index('"version":1') + 11] + "}", "damaged"),
    ],
)
def test_an_unreadable_value_is_kept_aside_and_a_game_starts(key, spoil, cause):
    storage = stored_v1()
    spoiled = storage[key] = spoil(storage[key])
    tab = Tab(storage)
    tab.keeper.new_game(tab.keeper.options)
    tab.win()
    assert cause in tab.warnings[0]
    assert spoiled in [text for key, text in storage.items() if key.startswith("kept:")]


def test_with_no_room_to_move_it_an_unreadable_value_is_never_overwritten():
    storage = Storage(records="{broken")
    storage.full = True
    tab = Tab(storage, SIZE)
    tab.win()
    storage.full = False
    tab.keeper.new_game(tab.keeper.options)
    tab.win()
    assert (storage["records"], tab.record().wins) == ("{broken", 2)


def test_with_storage_full_the_game_plays_on_and_is_saved_once_there_is_room():
    tab = Tab(address=SIZE)
    tab.storage.full = True
    tab.start()
    assert [warning[:11] for warning in tab.warnings] == ["Cannot save"]
    tab.storage.full = False
    tab.play("flag", tab.game.layout.mines[0])
    assert not tab.store.failing
    assert picture(tab.reloaded().game) == picture(tab.game)


V1_GAME = rows("""
    0 0 1 # #
    0 0 1 F #
    1 1 2 # #
    # # # # #
""")


def test_version_1_storage_opens_whole():
    tab = Tab(stored_v1())
    save, settings, record = tab.session.save, tab.keeper.settings, tab.record()
    assert (picture(tab.game), len(save.recording.moves), len(save.undone)) == (V1_GAME, 18, 1)
    assert (tab.session.elapsed_ms(), save.assisted, tab.warnings) == (12_000, True, [])
    assert (settings.theme, settings.zoom, describe(settings.options)) == ("dark", 125, "Easy")
    assert (record.games, record.wins, record.best[0][0]) == (2, 1, 4321)


def test_a_version_1_save_opens_whole():
    save = read_file((FIXTURES / "save-v1.json").read_bytes())
    assert (picture(save.recording().replay()), len(save.undone)) == (V1_GAME, 1)
    assert (save.elapsed_ms, save.assisted) == (12_000, True)


def test_version_1_exported_records_open_whole():
    tab = Tab()
    tab.keeper.records.merge((FIXTURES / "records-v1.json").read_text())
    assert (tab.record().games, tab.record().best[0][0]) == (2, 4321)


def test_a_version_1_link_opens_whole():
    tab = Tab(address=(FIXTURES / "link-v1.txt").read_text().strip().partition("#")[2])
    assert describe(tab.session.save.options) == "5x4/3, wrap, win by Validate"
    assert (tab.game.layout.mines, tab.game.state) == ([8, 15, 18], "playing")
