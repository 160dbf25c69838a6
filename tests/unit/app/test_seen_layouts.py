"""A game sets no record once its mines could have been seen in a copy."""

import pytest

from minesweeper.formats.writing import write_file
from tests.support.app import App, started

SIZE = "board=16x16/60"
SEEN_IN_A_COPY = "A copy has shown more of this board, so the game is assisted and sets no record."


def by_link(app):
    app.later.sharing.share()
    app.follow_link(app.outbox.clipboard.partition("#")[2])
    return app


def in_another_tab(app):
    app.later.sharing.share()
    return app.other_tab(app.outbox.clipboard.partition("#")[2])


def by_file(app):
    app.later.sharing.save()
    app.open(*app.outbox.downloads.values())
    return app


def by_playing_again(app):
    app.commands.play_again()
    return app


def go_back_and_win(app, game_id):
    for game in app.games():
        if game.id == game_id != app.match.id:
            app.open_game(game)
    app.presenter.return_to_game()
    app.win()
    assert (app.match.id, app.state) == (game_id, "won")
    return bool(app.records.all())


@pytest.mark.parametrize("copy", [by_link, in_another_tab, by_file, by_playing_again])
@pytest.mark.parametrize(
    ("look", "sets_record"),
    [(lambda app: app.cheat.toggle(), False), (App.lose, False), (lambda _: None, True)],
)
def test_looking_into_a_copy_assists_the_original(copy, look, sets_record):
    app = started(SIZE)
    game_id = app.match.id
    look(copy(app))
    assert go_back_and_win(app, game_id) == sets_record


def test_so_does_reviewing_a_replay_of_it():
    app = started(SIZE)
    app.open(write_file(app.match.to_save(), "a.rawvf"))
    assert not go_back_and_win(app, app.match.id)


def test_a_save_from_before_the_first_reveal_shows_what_cheat_would():
    app = App(SIZE)
    app.later.sharing.save()
    assert app.match.assisted


def test_a_layout_that_comes_again_by_chance_is_fair():
    app = App("board=3x1/1&first=safe")
    for cheat in [True] * 10 + [False] * 10:
        app.next_game.start()
        app.click(0, 1)
        if cheat:
            app.cheat.toggle()
        app.click(0, 0)
    assert app.record().games == 10


def test_a_look_into_a_copy_in_another_tab_is_told_at_once():
    app = started(SIZE)
    in_another_tab(app).cheat.toggle()
    app.tab_sync.storage_changed()
    assert (app.status.tags, app.footnote) == (["Assisted"], SEEN_IN_A_COPY)


def test_it_is_told_on_coming_back_from_the_replay_and_not_over_it():
    app = started(SIZE)
    app.open(write_file(app.match.to_save(), "a.rawvf"))
    assert app.footnote == ""
    app.presenter.return_to_game()
    assert app.footnote == SEEN_IN_A_COPY


def test_it_is_told_on_coming_back_from_the_copy_and_after_a_reload():
    app = by_playing_again(started(SIZE))
    app.cheat.toggle()
    app.previous_game.resume()
    assert app.footnote == SEEN_IN_A_COPY
    app = started(SIZE)
    in_another_tab(app).cheat.toggle()
    assert app.reloaded().footnote == SEEN_IN_A_COPY
