import re

import pytest
from playwright.sync_api import expect

from minesweeper.formats.address import read_address
from minesweeper.text.names import describe
from tests.support.dealing import dealt
from tests.support.samples import SAFE_AFTER_OPENING

MINES = [(1, 3), (3, 0), (3, 3)]


def test_it_opens_on_beginner_with_three_buttons(player):
    player.visit()
    assert player.picture() == ["#" * 8] * 8
    assert (player["mines-left"].inner_text(), player["clock"].inner_text()) == ("10", "0")
    assert player.page.locator("main button:visible").all_inner_texts() == [
        "New Game",
        "Cheat",
        "Validate",
    ]
    expect(player["validate"]).to_be_disabled()


def test_levels_new_game_and_play_work_in_mid_game(player):
    player.visit()
    for level, cells, mines in (("easy", 81, 10), ("intermediate", 256, 40), ("expert", 480, 99)):
        player.click(0, 0)
        player["level"].select_option(level)
        assert (player.count("[class=cell]"), player["mines-left"].inner_text()) == (
            cells,
            str(mines),
        )
    player.click(0, 0)
    player["new-game"].click()
    assert player.count("[class=cell]") == 480
    player.click(0, 0)
    player.custom(" 5 ", 3, 2)
    assert player.picture() == ["#####"] * 3


def test_a_whole_game_is_won_and_then_nothing_changes(player):
    player.visit("board=9x9/20").win()
    player.is_in("won")
    expect(player.message).to_contain_text(re.compile(r"You won in \d+\.\d\d s"))
    won = player.picture()
    player.click(*player.mines()[0])
    player.flag(*player.mines()[0])
    assert player.picture() == won


def test_a_loss_shows_each_kind_of_cell_in_its_own_shape(player):
    player.visit_board()
    player.flag(0, 4)
    player.flag(3, 0)
    player.click(1, 3)
    player.reads("You lost")
    player.sees("001#X \n 001!# \n 112## \n F##*#")
    shapes = (
        """cell => ["::before", "::after"].map(part => getComputedStyle(cell, part).maskImage)"""
    )
    places = [(0, 4), (1, 3), (3, 0), (3, 3)]
    assert len({tuple(player.cell(*place).evaluate(shapes)) for place in places}) == 4


def test_hidden_cells_tell_nothing(player):
    player.visit_board()
    cells = player.page.locator("#grid td:not([class*=number])")
    assert len(set(cells.evaluate_all("cells => cells.map(cell => cell.outerHTML)"))) == 1


def test_flags_before_the_first_reveal_block_clicks_and_openings(player):
    player.visit_board(". . . . * .", start=None)
    player.flag(0, 1)
    player.flag(0, 4)
    player.click(0, 4)
    player.is_in("ready")
    player.click(0, 0)
    player.sees("0F##F#")
    expect(player["mines-left"]).to_have_text("-1")
    player.flag(0, 1)
    player.click(0, 0)
    player.sees("0001F#")


def test_flags_alone_never_end_a_game(player):
    player.visit_board("* .\n. .", start=3)
    for place in ((0, 0), (0, 0), (0, 1)):
        player.flag(*place)
        player.is_in("playing")


def test_validate_wins_by_flags(player):
    player.visit_board()
    for mine in MINES:
        player.flag(*mine)
    player["validate"].click()
    player.is_in("won")


def test_validate_too_early_loses_and_says_what_was_left(player):
    player.visit_board()
    player["validate"].click()
    player.is_in("lost")
    player.reads("8 safe cells still hidden, 3 mines not flagged")


def test_win_only_by_validate(player):
    player.visit_board(options="&finish=validate")
    for place in SAFE_AFTER_OPENING:
        player.click(*place)
    player.is_in("playing")
    player["hint"].click()
    player.reads("Every safe cell is open")
    player["validate"].click()
    player.is_in("won")


def test_settings_apply_and_are_remembered(player):
    player.visit()
    player.menu("by-validate").check()
    player["first-safe"].check()
    player["shape"].select_option("wrap")
    player.reload().click(0, 0)
    options = player.saved().options
    assert describe(options) == "Beginner, wrap, win by Validate, only the first cell safe"


def test_cheat_shows_the_mines_and_the_first_reveal_moves_only_those_it_spares(player):
    player.visit("board=8x8/30")
    player["cheat"].click()
    early = player.mines()
    assert player.count(".peek") == 30
    expect(player["tags"]).to_contain_text("Assisted")
    row, column = early[0]
    player.click(row, column)
    player.is_in("playing")
    far = {(r, c) for r, c in early if max(abs(r - row), abs(c - column)) > 1}
    assert far <= set(player.mines())
    assert all(player.picture()[r][c] == "p" for r, c in player.mines())
    player["cheat"].click()
    assert player.count(".peek") == 0


@pytest.mark.parametrize("options", ["", "&first=safe", "&no-guess", "&no-guess&wrap"])
def test_a_seed_deals_the_same_board_as_under_cpython(player, options):
    address = f"board=30x16/99&seed=7{options}"
    player.visit(address).click(3, 4)
    layout = dealt(read_address(address).options, 7, 94)
    assert player.saved().recording().layout.mines == layout.mines
    player["new-game"].click()
    assert player.page.url.endswith(f"#board=30x16/99{options}")


def test_a_bad_size_gets_the_range_and_the_game_stays(player):
    before = player.visit_board().picture()
    for side in ("", "0", "-3", "2.5", "abc", "301"):
        player.custom(5, 5, 99)
        player.reads("from 0 to 24")
        player.custom(side, 5, 1)
        player.reads("from 1 to 300")
        player.follow_link("board=5x5/99")
        player.reads("from 0 to 24")
        player.follow_link(f"board=5x{side}/1")
        player.reads("from 1 to 300")
    assert player.picture() == before
    player.page.goto("about:blank")
    player.visit("board=0x0/0").reads("from 1 to 300")
    assert player.picture() == before


@pytest.mark.parametrize("size", ["1x1/0", "1 X 300/0", "5×5/24", "300x300/1"])
def test_extreme_sizes_are_won_by_the_first_click(player, size):
    player.visit(f"board={size}&seed=1").click(0, 0)
    player.is_in("won")


def test_the_clock_keeps_its_speed_after_ten_restarts(frozen):
    frozen.visit("board=9x9/30")
    for _ in range(10):
        frozen["new-game"].click()
        frozen.cell(0, 0).click()
    frozen.page.clock.run_for(3100)
    expect(frozen["clock"]).to_have_text("3")
    frozen.page.clock.fast_forward(60_000)
    expect(frozen["clock"]).to_have_text("63")
    frozen["validate"].click()
    frozen.page.clock.run_for(3000)
    expect(frozen["clock"]).to_have_text("63")


def test_nothing_moves_when_a_message_appears(player):
    player.visit("board=9x9/20")
    boxes = [player[name].bounding_box() for name in ("grid", "new-game", "validate")]
    player.click(0, 0)
    player["validate"].click()
    player.reads("Mistake")
    assert [player[name].bounding_box() for name in ("grid", "new-game", "validate")] == boxes
