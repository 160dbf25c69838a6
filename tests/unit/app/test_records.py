import pytest

from tests.support.app import App
from tests.support.samples import BOARD, address_of

SIZE = "board=16x16/60"


@pytest.fixture
def app():
    return App(SIZE)


def times(wins):
    return [win.time_ms for win in wins]


def test_wins_make_a_streak_and_best_times(app):
    for time_ms, best in ((3000, True), (4000, False), (2000, True)):
        app.next_game.start()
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


@pytest.mark.parametrize(
    "action",
    [
        lambda app: app.cheat.toggle(),
        lambda app: app.commands.undo(),
        lambda app: app.later.hints.advance(),
        lambda app: app.later.odds.toggle(),
        lambda app: app.next_game.start(),
        lambda app: app.commands.play_again(),
    ],
)
def test_help_or_giving_up_ends_a_streak_but_is_no_loss(app, action):
    app.win()
    app.next_game.start()
    app.next_game.start()
    app.click(0, 0)
    assert app.record().streak == 1
    action(app)
    assert (app.record().games, app.record().streak, app.record().best_streak) == (1, 0, 1)


def test_a_link_or_undoing_a_win_leaves_the_streak(app):
    app.win()
    app.commands.undo()
    app.next_game.start()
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


@pytest.mark.parametrize(("between", "streak"), [(lambda _: None, 2), (App.lose, 1)])
def test_taking_a_game_up_again_brings_the_streak_back_unless_another_has_ended(
    app, between, streak
):
    app.win()
    app.next_game.start()
    app.click(0, 0)
    app.next_game.start()
    between(app)
    app.open_game(next(game for game in app.games() if game.resumes))
    app.win()
    assert app.record().streak == streak


@pytest.mark.parametrize(("time_ms", "note"), [(500, "best time"), (3000, "counted when it first")])
def test_a_win_that_is_undone_and_redone_is_still_said_to_count(app, time_ms, note):
    app.win(1000)
    app.next_game.start()
    app.win(time_ms)
    app.commands.undo()
    app.commands.redo()
    assert (note in app.message, note in app.reloaded().message) == (True, True)
    assert (app.record().wins, app.outcomes()) == (2, ["won", "won"])


def test_a_first_click_win_is_not_counted_for_being_validated_later():
    app = App("board=3x3/0&finish=validate")
    app.click(0, 0)
    app.click(0, 0)
    app.commands.validate()
    assert (app.state, app.records.all()) == ("won", {})
