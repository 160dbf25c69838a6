from dataclasses import replace

import pytest

from minesweeper.session import beginnings
from minesweeper.session.reports import end_report
from tests.support.fakes import Tab
from tests.support.pictures import picture
from tests.support.refusals import refused
from tests.support.samples import BOARD, address_of

SIZE = "board=16x16/60"


@pytest.fixture
def tab():
    return Tab(address=SIZE)


def again(tab):
    tab.keeper.new_game(tab.keeper.options)


def test_the_clock_runs_from_the_first_reveal_to_the_last_move_without_pauses(tab):
    tab.now = 5000
    tab.play("flag", 200)
    tab.now = 9000
    tab.start()
    tab.now = 10_000
    tab.session.pause(True)
    tab.now = 60_000
    assert tab.session.play("flag", 200) == []
    tab.session.pause(False)
    tab.now = 60_500
    tab.play("validate", 0)
    tab.now = 99_000
    assert tab.session.elapsed_ms() == 1500


def test_undo_and_redo_go_through_the_whole_game(tab):
    tab.start()
    tab.now = 700
    tab.lose()
    lost = picture(tab.game)
    tab.session.undo()
    assert tab.game.state == "playing"
    tab.session.undo()
    assert (tab.game.state, tab.session.elapsed_ms()) == ("ready", 0)
    tab.now = 9000
    tab.session.redo()
    tab.session.redo()
    assert (picture(tab.game), tab.session.elapsed_ms()) == (lost, 700)


def test_a_new_move_ends_redo(tab):
    tab.lose()
    tab.session.undo()
    tab.play("flag", tab.game.layout.mines[0])
    assert tab.session.redo() == []


def test_wins_make_a_streak_and_best_times(tab):
    for time_ms, best in ((3000, True), (4000, False), (2000, True)):
        again(tab)
        tab.win(time_ms)
        assert ("best time" in end_report(tab.session)) == best
    record = tab.record()
    assert (record.games, record.wins, record.streak) == (3, 3, 3)
    assert [win[0] for win in record.best] == [2000, 3000, 4000]
    assert [win[0] for win in record.recent] == [3000, 4000, 2000]


def test_a_loss_counts_once_even_if_undone_and_sets_no_time(tab):
    tab.lose()
    tab.session.undo()
    tab.lose()
    tab.session.undo()
    tab.win()
    record = tab.record()
    assert (tab.game.state, record.games, record.wins, record.best) == ("won", 1, 0, [])


@pytest.mark.parametrize("action", [lambda tab: tab.session.take_help(), again])
def test_help_or_giving_up_ends_a_streak_but_is_no_loss(tab, action):
    tab.win()
    again(tab)
    again(tab)
    assert tab.record().streak == 1
    tab.start()
    action(tab)
    assert (tab.record().games, tab.record().streak, tab.record().best_streak) == (1, 0, 1)


@pytest.mark.parametrize("address", [f"{SIZE}&seed=1", address_of(BOARD), "board=3x3/8"])
def test_known_layouts_and_first_click_wins_set_no_record(address):
    tab = Tab(address=address)
    tab.win()
    assert (tab.game.state, tab.keeper.records.all()) == ("won", {})


def test_a_win_by_flags_counts_only_the_solved_3bv(tab):
    tab.start()
    for mine in tab.game.layout.mines:
        tab.play("flag", mine)
    tab.play("validate", 0)
    assert tab.record().best[0][1] == 1


def test_a_failed_validate_says_what_was_left():
    tab = Tab(address=address_of(BOARD))
    tab.play("flag", 3)
    tab.play("validate", 0)
    assert end_report(tab.session) == (
        "You lost: Validate found 8 safe cells still hidden, 3 mines not flagged, 1 wrong flag."
    )


def test_a_layout_with_no_first_cell_is_kept_with_a_safe_start():
    tab = Tab(address=address_of("* . . .", start=None))
    assert (tab.game.state, tab.session.save.recording.start) == ("ready", 2)
    tab.play("reveal", 0)
    assert tab.game.state == "lost"


def test_playing_a_board_again_is_assisted(tab):
    tab.lose()
    save = beginnings.from_move(tab.session.save, 0)
    assert (save.assisted, save.recording.layout) == (True, tab.game.layout)


def test_changing_a_mode_applies_at_once_only_before_the_deal(tab):
    tab.play("flag", 200)
    options = replace(tab.session.save.options, by_validate=True)
    assert tab.keeper.reconfigure(options)
    assert (tab.game.by_validate, tab.game.flags[200]) == (True, True)
    tab.start()
    assert not tab.keeper.reconfigure(Tab(address=SIZE).keeper.options)
    assert tab.game.by_validate


def test_importing_records_merges_and_can_be_repeated(tab):
    tab.win(3000)
    other = Tab(address=SIZE)
    other.win(2000)
    for _ in range(2):
        tab.keeper.records.merge(other.keeper.records.export())
    assert [win[0] for win in tab.record().best] == [2000, 3000]
    with refused("damaged"):
        tab.keeper.records.merge('{"format":"minesweeper-records","version":1,"records":[1]}')
    tab.keeper.records.reset()
    assert tab.keeper.records.all() == {}
