import contextlib

import pytest
from playwright.sync_api import Error, expect

DENSE = "board=7x7/16"


def test_a_crash_loses_no_move(player, new_player):
    player.visit(DENSE).click(0, 0)
    player.flag(*player.mines()[0])
    before = player.picture()
    with player.page.expect_event("crash"), contextlib.suppress(Error):
        player.page.goto("chrome://crash")
    assert new_player(beside=player).visit().picture() == before


def test_pause_stops_the_clock_and_covers_the_board(frozen):
    frozen.visit_board()
    for pause in (frozen["pause"].click, lambda: frozen.set_hidden(True)):
        pause()
        frozen.is_in("paused")
        expect(frozen.cell(0, 2)).to_be_hidden()
        expect(frozen["cheat"]).to_be_disabled()
        frozen.page.keyboard.press("c")
        frozen.page.clock.run_for(5000)
        frozen.set_hidden(False)
        frozen.page.locator("#cover button").click()
        frozen.page.clock.run_for(1000)
    assert (frozen["clock"].inner_text(), frozen.count(".peek")) == ("2", 0)


def test_a_link_keeps_the_game_in_progress(player):
    player.visit(DENSE).click(0, 0)
    before = player.picture()
    player.follow_link("board=expert")
    player.reads("The game that you left is kept")
    player["previous-game"].click()
    assert player.picture() == before


def test_two_tabs_follow_a_game_that_they_both_show(player, new_player):
    player.visit(DENSE).click(0, 0)
    other = new_player(beside=player).visit(DENSE)
    other["resume"].click()
    other.flag(*other.mines()[0])
    expect(player.cell(*player.mines()[0])).to_have_class("cell flagged")


def test_damaged_storage_is_kept_aside_and_a_game_starts(player):
    player.visit(DENSE).click(0, 0)
    player.page.evaluate(
        """Object.keys(localStorage).filter(key => key.endsWith("setup"))
            .forEach(key => localStorage[key] = "{<b>cut")"""
    )
    player.reload().reads("kept aside")
    player.is_in("ready")
    player["menu"].click()
    assert b"{<b>cut" in player.download("kept button")


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
            Object.defineProperty(window, name, {get() { throw new Error() }})""",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_the_game_plays_on_and_says_so(player, script):
    player.page.add_init_script(script)
    player.visit("board=3x3/0").reads("Cannot save")
    player.click(0, 0)
    player.is_in("won")
    expect(player["tags"]).to_have_text("Not saved")
