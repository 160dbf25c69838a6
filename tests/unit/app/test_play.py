"""The classic game, as a player meets it."""

import re
from dataclasses import replace

import pytest

from minesweeper.rules.options import GRADES, Options
from minesweeper.rules.size import Size, parse_size
from minesweeper.text.names import describe
from tests.support import oracle
from tests.support.app import App, app_on, started
from tests.support.samples import SAFE_AFTER_OPENING

MINES = [(1, 3), (3, 0), (3, 3)]


def test_it_opens_on_beginner():
    app = App()
    assert (app.picture(), app.state, app.message) == (["#" * 8] * 8, "ready", "")


def test_a_whole_game_is_won_and_then_nothing_changes():
    app = App("board=9x9/20")
    app.win(12_345)
    assert app.message == "You won in 12.34 s! That is your best time."
    won = app.picture()
    app.click(*app.mines()[0])
    app.flag(*app.mines()[0])
    assert (app.state, app.picture(), app.stage.messages.tone) == ("won", won, "won")


def test_a_loss_shows_the_truth():
    app = app_on()
    app.flag(0, 4)
    app.flag(3, 0)
    app.click(1, 3)
    assert (app.message, app.stage.messages.tone) == ("You lost: you hit a mine.", "lost")
    app.sees("""
        0 0 1 # X
        0 0 1 ! #
        1 1 2 # #
        F # # * #
    """)


def test_flags_before_the_first_reveal_block_clicks_and_openings():
    app = app_on(". . . . * .", start=None)
    app.flag(0, 1)
    app.flag(0, 4)
    app.click(0, 4)
    assert app.state == "ready"
    app.click(0, 0)
    app.sees("0F##F#")
    assert app.match.game.mines_left == -1
    app.flag(0, 1)
    app.click(0, 0)
    app.sees("0001F#")


def test_flags_alone_never_end_a_game():
    app = app_on("* .\n. .", start=3)
    for place in ((0, 0), (0, 0), (0, 1)):
        app.flag(*place)
        assert app.state == "playing"


def test_each_move_is_announced_once():
    app = app_on(start=None)
    app.click(0, 0)
    app.click(0, 3)
    app.flag(1, 3)
    app.flag(1, 3)
    app.click(0, 0)
    assert app.announced == [
        "Opened 9 cells.",
        "Opened 1 cell: 1.",
        "Flagged, 2 mines left.",
        "Flag removed, 3 mines left.",
    ]


def test_validate_wins_by_flags():
    app = app_on()
    for mine in MINES:
        app.flag(*mine)
    app.commands.validate()
    assert app.message == "You won in 0.00 s! An assisted game sets no record."


def test_a_failed_validate_says_what_was_left():
    app = app_on()
    app.flag(0, 3)
    app.commands.validate()
    assert app.message == (
        "You lost: Validate found 8 safe cells still hidden, 3 mines not flagged, 1 wrong flag."
    )


def test_win_only_by_validate():
    app = app_on(options="&finish=validate")
    for place in SAFE_AFTER_OPENING:
        app.click(*place)
    assert (app.state, app.message) == (
        "playing",
        "Every safe cell is open. Press Validate to win.",
    )
    app.later.hints.advance()
    assert "all the hidden ones are mines" in app.message
    app.commands.validate()
    assert app.state == "won"


def test_a_layout_with_no_first_cell_shows_a_safe_start_until_a_reveal():
    app = app_on("* . . . . * .", start=None)
    assert (app.picture(), app.message) == (["##s####"], "The cell with the dot is a safe start.")
    app.click(0, 6)
    app.sees("######1")


def test_cheat_shows_the_mines_and_the_first_reveal_moves_only_those_it_spares():
    def peeked():
        return {divmod(cell, 8) for cell, look in enumerate(app.stage.view.looks) if look == "peek"}

    app = App("board=8x8/30")
    app.cheat.toggle()
    early = peeked()
    assert (len(early), app.status.tags) == (30, ["Assisted"])
    row, column = min(early)
    app.click(row, column)
    assert {(r, c) for r, c in early if max(abs(r - row), abs(c - column)) > 1} <= peeked()
    assert (app.state, peeked()) == ("playing", set(app.mines()))
    app.cheat.toggle()
    assert peeked() == set()
    app.cheat.toggle()
    app.next_game.start()
    assert (peeked(), app.status.tags) == (set(), [])


def test_in_flag_mode_a_tap_flags_a_hold_digs_and_a_number_still_chords():
    app = app_on()
    app.input.toggle_flag_mode()
    app.input.tap(8)
    app.input.hold(19)
    app.input.tap(7)
    app.sees("0011# \n 001F# \n 1122# \n ####1")


def test_a_bad_size_gets_the_range_and_the_game_stays():
    app = app_on()
    before, address = app.picture(), app.tab.address()
    for side in ("", "0", "-3", "2.5", "abc", "301"):
        app.next_game.start_of_typed_size("5", "5", "99")
        assert "from 0 to 24" in app.message
        app.next_game.start_of_typed_size(side, "5", "1")
        assert re.fullmatch(r'The width must be .* from 1 to 300(, not ".+")?\.', app.message)
        app.follow_link(f"board=5x{side}/1")
        assert "The height must be" in app.message
    assert (app.picture(), app.tab.address()) == (before, address)
    app.tab.show_address("board=0x0/0")
    again = app.reloaded()
    assert ("from 1 to 300" in again.message, again.picture()) == (True, before)


@pytest.mark.parametrize("size", ["1x1/0", "1 X 300/0", "5×5/24", "300x300/1"])
def test_extreme_sizes_are_won_by_the_first_click(size):
    assert started(f"board={size}&seed=1").state == "won"


def test_modes_apply_at_once_before_the_deal_and_are_remembered():
    app = App()
    app.flag(7, 7)
    app.next_game.change_modes(replace(app.next_game.options, by_validate=True, shape="wrap"))
    assert (app.picture()[7][7], app.status.tags) == ("F", ["Win by Validate"])
    app.next_game.start_of_size(parse_size("easy"))
    assert describe(app.other_tab().match.options) == "Easy, wrap, win by Validate"


def test_after_the_deal_modes_wait_for_the_next_game():
    app = started("board=expert")
    app.next_game.change_modes(replace(app.next_game.options, grade="standard"))
    assert app.message == "Your next game will be: Expert, no-guess."
    assert app.match.options.grade is None
    app.next_game.start()
    app.click(8, 8)
    assert oracle.clears_by_logic(app.match.mines, 248)


def test_a_slow_device_deals_the_same_board():
    quick, slow = (App("board=expert&no-guess=hard&seed=2") for _ in range(2))
    slow.clock.slowness = 1000
    for app in (quick, slow):
        app.click(8, 15)
        while app.controller.dealing:
            app.clock.run_for(1000)
    assert (slow.state, slow.mines()) == ("playing", quick.mines())


def test_too_dense_offers_fewer_mines():
    app = App("board=8x8/50&no-guess&seed=1")
    app.click(4, 4)
    assert (app.state, "too dense" in app.message) == ("ready", True)
    app.too_dense.take_offer()
    assert (app.state, describe(app.match.options)) == ("playing", "8x8/12, no-guess")


@pytest.mark.parametrize("address", ["", "board=8x8/50&no-guess=gentle"])
def test_an_ordinary_board_is_for_that_game_only(address):
    app = App(address)
    app.next_game.change_modes(Options(Size(8, 8, 50), grade="gentle"))
    app.click(4, 4)
    app.too_dense.deal_ordinary()
    app = app.reloaded()
    assert (app.state, describe(app.match.options)) == ("playing", "8x8/50")
    app.next_game.start()
    assert describe(app.match.options) == "8x8/50, gentle no-guess"


def test_each_grade_has_its_own_records_and_is_saved():
    app = App()
    for grade in GRADES:
        app.next_game.start()
        app.next_game.change_modes(replace(app.next_game.options, grade=grade))
        app.win()
        assert app.reloaded().match.options.grade == grade
    modes = {"no-guess=gentle", "no-guess", "no-guess=hard"}
    assert set(app.records.all()) == {f"board=8x8/10&{mode}" for mode in modes}
    assert {game.modes for game in app.games()} == modes


def test_playing_a_board_again_is_assisted():
    app = started()
    opening = app.picture()
    app.click(*app.mines()[0])
    app.commands.play_again()
    app.click(0, 0)
    assert (app.picture(), app.status.tags) == (opening, ["Assisted"])


def test_wasted_clicks_are_kept_and_undo_and_redo_step_over_them():
    app = app_on()
    app.flag(1, 3)
    flagged = app.picture()
    app.click(1, 3)
    app.flag(0, 0)
    assert len(app.reloaded().match.moves) == 4
    app.commands.undo()
    app.click(0, 0)
    assert (app.match.game.mines_left, len(app.match.moves)) == (3, 1)
    app.commands.redo()
    assert (app.picture(), len(app.match.moves), app.match.undone) == (flagged, 4, [])
    assert app.announced[-1] == "Flagged, 2 mines left."


@pytest.mark.parametrize("kind", ["reveal", "flag"])
def test_a_daily_board_begins_only_on_its_dot(kind):
    app = App("daily")
    app.finish_chores()
    app.input.move(kind, app.match.mines.mines[0])
    assert (app.match.started, app.later.training.read().days) == (False, {})
    assert app.footnote == "Nothing was opened. Begin on the dot: any other cell might be a mine."
    app.input.move(kind, app.match.start)
    assert (app.state, app.footnote) == ("playing", "")


def test_undoing_a_flag_leaves_no_question_mark():
    app = app_on()
    app.choose(question_marks=True)
    before = app.picture()
    app.flag(1, 3)
    app.flag(1, 3)
    assert app.stage.view.looks[8] == "question"
    app.commands.undo()
    app.commands.undo()
    assert app.picture() == app.reloaded().picture() == before
