import pytest

from minesweeper.formats.files import write_file
from tests.support import replays
from tests.support.app import App, app_on, started
from tests.support.samples import lost_game


def test_a_save_comes_back_with_its_undone_moves_and_is_assisted():
    app = started()
    for mine in app.mines()[:2]:
        app.flag(*mine)
    app.commands.undo()
    app.tools.sharing.save()
    assert app.message == "Saved as minesweeper-16x16-60.json."
    friend = App()
    friend.open(app.outbox.downloads["minesweeper-16x16-60.json"])
    assert friend.match.to_save() == app.match.to_save()


def test_a_save_from_before_the_first_reveal_deals_the_same_board():
    app, friend = App("board=expert"), App()
    app.flag(3, 3)
    app.tools.sharing.save()
    friend.open(*app.outbox.downloads.values())
    for player in (app, friend):
        player.click(9, 9)
    assert (friend.picture(), friend.mines()) == (app.picture(), app.mines())


@pytest.mark.parametrize("options", ["", "&wrap&finish=validate"])
def test_share_copies_a_link_to_the_same_board(options):
    app = started(f"board=16x16/40{options}")
    app.tools.sharing.share()
    assert app.message == "Copied a link to this board."
    friend = App(app.outbox.clipboard.partition("#")[2])
    assert (friend.picture(), friend.match.mines) == (app.picture(), app.match.mines)
    assert friend.match.options == app.match.options


def test_a_link_that_cannot_be_copied_is_shown():
    app, shown = App(), []
    app.outbox.may_copy = False
    app.tools.sharing.not_copied.connect(shown.append)
    app.tools.sharing.share()
    assert (shown, app.message) == (["index.html#board=8x8/10"], "")


def test_export_writes_other_formats_or_says_why_not():
    app = app_on()
    app.tools.sharing.export("mbf")
    assert app.outbox.downloads["minesweeper-5x4-3.mbf"].hex() == "05040003000303010303"
    app.follow_link("wrap")
    app.click(0, 0)
    app.tools.sharing.export("mbf")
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
