"""The mode in which a press on a number flags the neighbours that must be mines."""

import pytest

from tests.support.app import App, app_on

BOARD = """
    . . . * .
    . . . * .
    . . . . .
    . . . . *
"""
OPENED = """
    0 0 2 # #
    0 0 2 # #
    0 0 1 2 #
    0 0 0 1 #
"""
FLAGGED = """
    0 0 2 F #
    0 0 2 F #
    0 0 1 2 #
    0 0 0 1 #
"""


def opened(options="&quick-flags"):
    app = app_on(BOARD, options)
    app.clock.run_for(500)
    app.sees(OPENED)
    return app


@pytest.mark.parametrize("kind", ["reveal", "chord", "flag"])
def test_any_press_on_the_number_flags_them(kind):
    app = opened()
    app.input.move(kind, 2)
    app.sees(FLAGGED)
    app.reloaded().sees(FLAGGED)


def test_it_keeps_the_flag_that_is_there_and_a_chord_still_opens():
    app = opened()
    app.flag(1, 3)
    app.click(0, 2)
    app.sees(FLAGGED)
    app = opened()
    app.click(2, 2)
    app.flag(3, 4)
    app.click(3, 3)
    assert app.match.game.shown[14] == 2


def test_nothing_happens_if_they_need_not_be_mines_or_the_mode_is_off():
    app = opened()
    app.click(3, 3)
    app.sees(OPENED)
    app = opened("")
    app.click(0, 2)
    app.sees(OPENED)


def test_undo_and_redo_take_the_flags_of_one_press_together():
    app = opened()
    app.click(0, 2)
    app.clock.run_for(300)
    app.flag(3, 4)
    app.commands.undo()
    app.sees(FLAGGED)
    app.commands.undo()
    app.sees(OPENED)
    app.commands.redo()
    app.sees(FLAGGED)


def test_its_games_are_marked_and_have_their_own_records():
    app = App("board=16x16/60&quick-flags")
    app.win()
    assert (app.status.tags, list(app.records.all())) == (
        ["Quick flags"],
        ["board=16x16/60&quick-flags"],
    )
