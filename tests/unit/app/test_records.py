import pytest

from tests.support.app import App
from tests.support.refusals import refused
from tests.support.samples import BOARD, address_of

SIZE = "board=16x16/60"


@pytest.fixture
def app():
    return App(SIZE)


def times(wins):
    return [win.time_ms for win in wins]


def test_wins_make_a_streak_and_best_times(app):
    for time_ms, best in ((3000, True), (4000, False), (2000, True)):
        app.navigation.new_game()
        app.win(time_ms)
        assert ("best time" in app.message) == best
    record = app.record()
    assert (record.games, record.wins, record.streak) == (3, 3, 3)
    assert (times(record.best), times(record.recent)) == ([2000, 3000, 4000], [3000, 4000, 2000])


def test_a_loss_counts_once_even_if_undone_and_sets_no_time(app):
    app.lose()
    app.commands.undo()
    app = app.reloaded()
    app.commands.redo()
    app.commands.undo()
    app.win()
    record = app.record()
    assert (app.state, record.games, record.wins, record.best) == ("won", 1, 0, ())


def discard_it(app):
    match_id = app.match.id
    app.follow_link("board=easy")
    app.navigation.discard(match_id)


@pytest.mark.parametrize(
    "action",
    [
        lambda app: app.commands.toggle_cheat(),
        lambda app: app.commands.undo(),
        lambda app: app.tools.hints.advance(),
        lambda app: app.tools.odds.toggle(),
        lambda app: app.navigation.new_game(),
        lambda app: app.navigation.play_again(),
        discard_it,
    ],
)
def test_help_or_giving_up_ends_a_streak_but_is_no_loss(app, action):
    app.win()
    app.navigation.new_game()
    app.navigation.new_game()
    app.click(0, 0)
    assert app.record().streak == 1
    action(app)
    assert (app.record().games, app.record().streak, app.record().best_streak) == (1, 0, 1)


def test_a_link_or_undoing_a_win_leaves_the_streak(app):
    app.win()
    app.commands.undo()
    app.navigation.new_game()
    app.click(0, 0)
    app.follow_link("board=easy")
    assert app.record().streak == 1


@pytest.mark.parametrize("address", [f"{SIZE}&seed=1", address_of(BOARD), "board=3x3/8"])
def test_known_layouts_and_first_click_wins_set_no_record(address):
    app = App(address)
    app.win()
    assert (app.state, app.records.all()) == ("won", {})


def test_a_win_by_flags_counts_only_the_solved_3bv(app):
    app.click(0, 0)
    for mine in app.mines():
        app.flag(*mine)
    app.commands.validate()
    assert app.record().best[0].bbbv == 1


def test_two_tabs_get_their_own_boards_and_add_to_the_same_records(app):
    other = app.other_tab(SIZE)
    app.win()
    other.win()
    assert app.mines() != other.mines()
    assert app.record().wins == 2


def test_importing_records_merges_and_can_be_repeated(app):
    app.win(3000)
    other = App(SIZE)
    other.win(2000)
    other.tools.sharing.export_records()
    for _ in range(2):
        app.records.merge(other.outbox.downloads["minesweeper-records.json"].decode())
    assert times(app.record().best) == [2000, 3000]
    with refused("damaged"):
        app.records.merge('{"format":"minesweeper-records","version":1,"records":[1]}')
    app.records.reset()
    assert app.records.all() == {}
