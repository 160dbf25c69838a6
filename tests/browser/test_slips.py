"""Keys, the focus and dialogs: no slip costs a game, and a keyboard never loses its place."""

import pytest
from playwright.sync_api import expect

from tests.support import replays
from tests.support.player import PHONE
from tests.support.samples import lost_game


@pytest.fixture
def playing(player):
    player.visit("board=16x16/60")
    player.click(0, 0)
    player.wait_until_idle()
    return player


def press_on_russian_keyboard(player, letter, code):
    event = {"key": letter, "code": code, "bubbles": True, "cancelable": True}
    player.page.locator(":focus").dispatch_event("keydown", event)


@pytest.mark.parametrize(("key", "button"), [("a", "again"), ("Control+Enter", "validate")])
def test_a_costly_key_asks_and_enter_keeps_playing(playing, key, button):
    before, keys = playing.picture(), playing.page.keyboard
    keys.press(key)
    expect(playing["question-dialog"]).to_be_visible()
    keys.press("Enter")
    expect(playing["question-dialog"]).to_be_hidden()
    expect(playing.cell(0, 0)).to_be_focused()
    assert playing.picture() == before
    keys.press(key)
    playing["question-yes"].click()
    playing.is_in("ready" if button == "again" else "lost")


def test_s_does_nothing_before_the_first_move(player):
    player.visit().wait_until_idle()
    player.page.keyboard.press("s")
    player.click(0, 0)
    expect(player["tags"]).to_have_text("")


def test_the_way_back_goes_without_moving_a_cell(new_player):
    player = new_player(**PHONE).visit("board=expert")
    player.click(0, 0)
    player["new-game"].click()
    player.click(0, 0)
    mines = player.mines()
    for mine in mines[:8]:
        player.flag(*mine)
    expect(player["previous-game"]).to_be_visible()
    before = player.page.locator(".frame").bounding_box()
    player.flag(*mines[8])
    expect(player["previous-game"]).to_be_hidden()
    assert player.page.locator(".frame").bounding_box() == before


def test_the_focus_stays_in_the_game(playing):
    keys, cell = playing.page.keyboard, playing.grid.locator("td:focus")
    keys.press("p")
    expect(playing["resume"]).to_be_focused()
    keys.press("Enter")
    expect(cell).to_have_count(1)
    keys.press("2")
    expect(playing.grid.locator("td")).to_have_count(81)
    expect(cell).to_have_count(1)
    for button in ("previous-game", "validate", "next-game"):
        playing[button].press("Enter")
        expect(cell).to_have_count(1)
    keys.press("Enter")
    playing["undo"].press("Enter")
    expect(playing["redo"]).to_be_focused()


def test_digits_after_choosing_custom_are_the_width(playing):
    before = playing.picture()
    playing["level"].select_option("expert")
    playing["previous-game"].click()
    playing["level"].select_option("beginner")
    playing["level"].select_option("custom")
    playing.page.keyboard.type("30")
    expect(playing["width"]).to_have_value("30")
    playing.page.keyboard.press("Enter")
    expect(playing.grid.locator("td")).to_have_count(240)
    playing["previous-game"].click()
    assert playing.picture() == before


def test_letter_keys_work_on_a_russian_keyboard(playing):
    row, column = playing.mines()[0]
    playing.cell(row, column).evaluate("cell => { cell.tabIndex = 0; cell.focus(); }")
    press_on_russian_keyboard(playing, "\N{CYRILLIC SMALL LETTER A}", "KeyF")
    expect(playing["mines-left"]).to_have_text("59")
    press_on_russian_keyboard(playing, "\N{CYRILLIC SMALL LETTER ZE}", "KeyP")
    playing.is_in("paused")


@pytest.mark.parametrize("dialog", ["help", "menu"])
def test_help_and_menu_pause_a_running_game(playing, dialog):
    keys = playing.page.keyboard
    keys.press("?" if dialog == "help" else "m")
    playing.is_in("paused")
    keys.press("Escape")
    playing.is_in("playing")
    expect(playing.cell(0, 0)).to_be_focused()
    playing["pause"].click()
    playing[dialog].click()
    keys.press("Escape")
    expect(playing[f"{dialog}-dialog"]).to_be_hidden()
    playing.is_in("paused")


def test_a_new_visit_waits_and_a_reload_does_not(playing, new_player):
    playing.reload().is_in("playing")
    new_player(beside=playing).visit().is_in("paused")


def test_keys_can_act_under_the_pointer(playing):
    keys, (mine, *_), safe = playing.page.keyboard, playing.mines(), playing.hidden_safe_cells()[-1]
    playing.hover(*mine)
    keys.press("f")
    expect(playing["mines-left"]).to_have_text("60")
    playing.menu("pointer-keys").check()
    keys.press("Escape")
    playing.hover(*mine)
    keys.press("f")
    expect(playing.cell(*mine)).to_have_class("cell flagged")
    playing["pause"].focus()
    playing.hover(*safe)
    keys.press("Space")
    assert playing.picture()[safe[0]][safe[1]].isdigit()
    keys.press("Control+Home")  # The arrows lead until the pointer moves on.
    keys.press("f")
    expect(playing.cell(0, 0)).to_be_focused()


def test_keys_that_follow_the_pointer_do_nothing_while_it_is_off_the_board(playing):
    keys, mine = playing.page.keyboard, playing.mines()[0]
    playing.menu("pointer-keys").check()
    keys.press("Escape")
    playing.hover(*mine)
    keys.type("ff")
    expect(playing.cell(*mine)).to_be_focused()
    before = playing.picture()
    playing.page.mouse.move(1, 1)
    keys.type(" f")
    assert playing.picture() == before


def test_a_hidden_clock_shows_at_the_end(playing):
    playing.menu("hide-clock").check()
    playing.reload()
    expect(playing["clock"]).to_be_hidden()
    playing["validate"].click()
    expect(playing["clock"]).to_be_visible()


def test_flag_mode_survives_a_reload(new_player):
    player = new_player(**PHONE).visit()
    player["flag-mode"].tap()
    player.reload()
    expect(player["flag-mode"]).to_be_checked()
    player.cell(0, 0).tap()
    expect(player["mines-left"]).to_have_text("9")


def test_over_a_replay_the_level_and_no_guess_describe_the_replay(player):
    player.visit()
    player["no-guess"].check()
    level = player["level"].locator("option:checked")
    for _ in range(2):
        player.open(replays.avf(lost_game()))
        expect(level).to_have_text("5x4/3")
        expect(player["no-guess"]).not_to_be_checked()
        expect(player["custom"]).to_be_hidden()
        player["leave"].click()
        expect(level).to_have_text("Beginner")
        expect(player["no-guess"]).to_be_checked()
    player.open(replays.avf(lost_game()))
    expect(level).to_have_text("5x4/3")
    player["level"].select_option("custom")
    expect(player["width"]).to_have_value("8")
    expect(player["width"]).to_be_visible()
