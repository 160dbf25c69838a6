import pytest

from minesweeper.base.tasks import finish
from minesweeper.rules.board import Board
from minesweeper.rules.figures import Figures, measure
from minesweeper.rules.layout import Layout
from minesweeper.rules.zini import zini
from tests.support import shared
from tests.support.pictures import game_on, layout_of
from tests.support.reading import read_file
from tests.support.samples import BOARD, lost_game


def test_a_loss_has_its_pace_and_an_estimated_time():
    figures = measure(lost_game())
    assert figures == Figures(
        "lost", 5000, bbbv=9, solved=4, clicks=6, no_flags=False, right_clicks=2, chord_clicks=1
    )
    assert (figures.ioe(), figures.estimated_ms()) == (4 / 6, 11_250)


def test_wasted_clicks_count_but_not_the_right_press_that_begins_a_chord():
    game = game_on(BOARD)
    game.reveal(0, 0)
    game.reveal(0, 0)
    game.flag(0, 2)
    game.reveal(0, 3)
    game.flag(1, 2)
    game.chord(1, 2)
    game.validate()
    figures = measure(game.recording)
    assert (figures.clicks, figures.no_flags) == (5, True)


@pytest.mark.parametrize(
    ("picture", "clicks"),
    [
        (". . . \n . . . ", 1),
        (". * .", 2),
        (". . . \n . * . \n . . .", 5),  # One reveal, a flag and three chords, for 8 3BV.
    ],
)
def test_zini_flags_and_chords_where_that_pays(picture, clicks):
    assert finish(zini(layout_of(picture))) == clicks


def test_zini_is_left_out_on_the_largest_boards():
    assert [finish(zini(Layout(Board(100, height), []))) for height in (100, 101)] == [1, None]


@shared.each("real", shared.CLICKS)
def test_clicks_and_zini_agree_with_another_program(real):
    recording = read_file((shared.DATA / "replays" / real["file"]).read_bytes())
    assert abs(measure(recording).clicks - real["clicks"]) <= 2
    assert finish(zini(recording.layout)) == real["zini"]
