import pytest

from minesweeper.formats.origin import DAILY_BOARD
from minesweeper.formats.writing import write_file
from tests.support import replays
from tests.support.app import App, app_on, started
from tests.support.samples import lost_game


def test_a_save_comes_back_with_its_undone_moves_and_is_assisted():
    app = started()
    for mine in app.mines()[:2]:
        app.flag(*mine)
    app.commands.undo()
    app.later.sharing.save()
    assert app.message == "Saved as minesweeper-16x16-60.json."
    friend = App()
    friend.open(app.outbox.downloads["minesweeper-16x16-60.json"])
    assert friend.match.to_save() == app.match.to_save()


def test_a_save_from_before_the_first_reveal_deals_the_same_board():
    app, friend = App("board=expert"), App()
    app.flag(3, 3)
    app.later.sharing.save()
    friend.open(*app.outbox.downloads.values())
    for player in (app, friend):
        player.click(9, 9)
    assert (friend.picture(), friend.mines()) == (app.picture(), app.mines())


@pytest.mark.parametrize("options", ["", "&wrap&finish=validate"])
def test_share_copies_a_link_to_the_same_board(options):
    app = started(f"board=16x16/40{options}")
    app.later.sharing.share()
    assert app.message == "Copied a link to this board."
    friend = App(app.outbox.clipboard.partition("#")[2])
    assert (friend.picture(), friend.match.mines) == (app.picture(), app.match.mines)
    assert friend.match.options == app.match.options


@pytest.mark.parametrize("dealt", [False, True])
@pytest.mark.parametrize("modes", ["", "&no-guess=gentle&wrap&finish=validate&first=safe"])
def test_paste_takes_every_link_that_share_writes(modes, dealt):
    app, friend = App(f"board=16x16/30{modes}"), started()
    if dealt:
        app.click(5, 5)
        app.clock.run_for(1000)
    app.later.sharing.share()
    friend.paste(app.outbox.clipboard)
    friend.clock.run_for(1000)
    assert (friend.picture(), friend.match.options) == (app.picture(), app.match.options)
    assert (friend.match.mines == app.match.mines) == dealt
    assert friend.previous_game.is_offered


def test_paste_takes_the_result_of_a_daily_board():
    app, friend = App("daily=2027-01-11"), App()
    app.finish_chores()
    app.clock.run_for(1000)
    app.lose()
    app.stage.prompt.take_main()
    friend.paste(app.outbox.clipboard)
    friend.clock.run_for(1000)
    assert (friend.match.origin is DAILY_BOARD, friend.mines()) == (True, app.mines())


def test_the_position_on_show_is_exported_in_every_scene():
    def exported():
        app.later.sharing.export("mine")
        return app.outbox.downloads.popitem()[1].decode().split()

    app = app_on()
    app.flag(1, 3)
    assert exported() == ["5x4x3", "001HH", "001FH", "112HH", "HHHHH"]
    app.open(replays.avf(lost_game()))
    app.later.reviewer.playback.seek(1)
    assert exported() == ["5x4x3", "001HH", "001HH", "112HH", "HHHHH"]
    app.later.sharing.export("rawvf")
    assert b"Player: Ada" in app.outbox.downloads.popitem()[1]
    app.paste("4x1x1\n1.1f")
    assert exported() == ["4x1x1", "1H1F"]
    app.later.sharing.export("mbf")
    assert app.message.startswith("It is a position")


def test_metasweepers_copy_is_studied_and_its_board_can_be_played():
    app = App()
    app.paste("# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 4\nmines: 1\n[real]\n1*10\n[view]\n1UUU")
    assert (app.stage.scene.name, app.picture()) == ("position", ["1###"])
    app.stage.prompt.take_other()
    assert (app.stage.scene.name, app.mines()) == ("play", [(0, 1)])


def test_the_games_in_an_evfs_file_join_the_history_and_a_bad_one_is_named():
    app, game = App(), lost_game()
    app.open(replays.evfs(replays.evf4(game), replays.evf4(game)[:-9], replays.evf0(game, b"Bo")))
    assert app.message.startswith('Added 2 games to Progress. Cannot import "game-2". This EVF')
    assert sorted(game.player for game in app.games()) == ["Ada", "Bo"]


def test_a_link_that_cannot_be_copied_is_shown():
    app, shown = App(), []
    app.outbox.may_copy = False
    app.later.sharing.not_copied.connect(shown.append)
    app.later.sharing.share()
    assert (shown, app.message) == (["index.html#board=8x8/10"], "")


def test_export_writes_other_formats_or_says_why_not():
    app = app_on()
    app.later.sharing.export("mbf")
    assert app.outbox.downloads["minesweeper-5x4-3.mbf"].hex() == "05040003000303010303"
    app.follow_link("wrap")
    app.click(0, 0)
    app.later.sharing.export("mbf")
    assert app.message.startswith("MBF cannot hold a wrap board")


@pytest.mark.parametrize("name", ["a.mbf", "a.txt", "a.id"])
def test_a_board_is_played_and_the_game_in_progress_is_kept(name):
    app = started()
    app.open(write_file(lost_game(), name))
    assert app.message == "The cell with the dot is a safe start. The game that you left is kept."
    assert app.mines() == [(1, 3), (3, 0), (3, 3)]


def test_a_bad_file_or_text_gets_a_message_and_the_game_stays():
    app = app_on()
    before = app.picture()
    app.open(replays.rmv1(lost_game())[:-30], "last.rmv")
    assert app.message == 'Cannot open "last.rmv". This RMV file is cut off in its events.'
    app.paste(" ")
    assert (app.message, app.picture()) == ("Cannot open that text. It is empty.", before)
