"""Fingers and mouse buttons that overlap. The unit tests have the rules; these have real events."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.player import PHONE

OPENING = "001## \n 001## \n 112## \n #####"
ZOOM = "document.querySelector('#game').style.getPropertyValue('--zoom')"


@pytest.fixture
def phone(new_player):
    return new_player(**PHONE)


@pytest.fixture
def touch(phone):
    """Gives a function that starts, moves or ends the touches of fingers `a` and `b`."""
    session = phone.page.context.new_cdp_session(phone.page)

    def touch(kind, at=None, **fingers):
        points = [{"x": x, "y": y, "id": "ab".index(name)} for name, (x, y) in fingers.items()]
        event = {"type": f"touch{kind}", "touchPoints": points} | ({"timestamp": at} if at else {})
        session.send("Input.dispatchTouchEvent", event)

    return touch


def stop_timers(phone):
    """Keep a slow machine from turning a tap into a hold."""
    phone.page.clock.pause_at(time.time() + 3600)


@pytest.mark.parametrize("first_up", ["a", "b"])
@pytest.mark.parametrize(
    ("flag_mode", "picture"),
    [(False, "0011# \n 001## \n 112## \n #1###"), (True, "001F# \n 001## \n 112## \n #F###")],
)
def test_two_wobbling_taps_both_count_and_leave_the_zoom(
    phone, touch, first_up, flag_mode, picture
):
    phone.page.clock.install()
    phone.visit_board().wait_until_idle()
    if flag_mode:
        phone["flag-mode"].tap()
    a, b, began = phone.point(0, 3), phone.point(3, 1), time.time() - 1
    wobbled = {"a": (a[0] + 6, a[1] - 6), "b": (b[0] - 6, b[1] + 6)}
    stop_timers(phone)
    touch("Start", began, a=a)
    touch("Start", began + 0.04, a=a, b=b)
    touch("Move", began + 0.06, **wobbled)
    touch("End", began + 0.09, **{first_up: wobbled[first_up]})
    touch("End", began + 0.13)
    phone.sees(picture)
    assert phone.page.evaluate(ZOOM) in ("1", "1.0")
    assert phone.count("[data-pressed]") == phone.count("[data-holding]") == 0


def test_the_second_of_two_taps_counts_when_the_first_deals(phone, touch):
    phone.page.clock.install()
    phone.visit("board=expert&seed=1").wait_until_idle()
    a, b, began = phone.point(2, 2), phone.point(12, 8), time.time() - 1
    stop_timers(phone)
    touch("Start", began, a=a)
    touch("Start", began + 0.04, a=a, b=b)
    touch("End", began + 0.08, a=a)
    touch("End", began + 0.12)
    phone.page.clock.resume()
    for place in ((2, 2), (12, 8)):
        expect(phone.cell(*place)).not_to_have_class("cell")


def test_a_finger_that_rests_before_a_scroll_digs_nothing(phone, touch):
    phone.visit("board=60x60/99")["flag-mode"].tap()
    x, y = phone.point(5, 8)
    touch("Start", a=(x, y))
    expect(phone.cell(5, 8)).to_have_attribute("data-holding", "ready")
    for step in range(1, 8):
        touch("Move", a=(x - 20 * step, y))
    touch("End")
    phone.page.wait_for_function("document.querySelector('.frame').scrollLeft > 0")
    assert phone.count("[class=cell]:not([data-holding], [data-pressed])") == 3600


@pytest.mark.parametrize("rests", [False, True])
def test_a_pinch_about_a_still_finger_zooms_and_digs_nothing(phone, touch, rests):
    phone.page.clock.install()
    phone.visit_board().wait_until_idle()
    phone["flag-mode"].tap()
    a, (x, y) = phone.point(0, 3), phone.point(3, 3)
    if rests:
        touch("Start", a=a)
        expect(phone.cell(0, 3)).to_have_attribute("data-holding", "ready")
    began = time.time()
    stop_timers(phone)
    touch("Start", began, a=a, b=(x, y))
    for step in range(1, 4):
        touch("Move", began + step / 100, a=a, b=(x, y + 20 * step))
    touch("End", began + 0.1)
    assert float(phone.page.evaluate(ZOOM)) > 1.1
    phone.sees(OPENING)


def test_two_resting_fingers_dig_nothing(phone, touch):
    phone.visit_board()["flag-mode"].tap()
    touch("Start", a=phone.point(0, 3), b=phone.point(3, 1))
    expect(phone.grid.locator("[data-pressed]")).to_have_count(0)
    touch("End")
    phone.sees(OPENING)


def test_a_tap_does_not_dig_while_the_other_thumb_is_on_the_switch(phone, touch):
    phone.page.clock.install()
    phone.visit_board().wait_until_idle()
    box, began = phone["flag-mode"].bounding_box(), time.time() - 1
    switch, mine = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), phone.point(1, 3)
    stop_timers(phone)
    touch("Start", began, a=switch)
    touch("Start", began + 0.04, a=switch, b=mine)
    touch("End", began + 0.08, a=switch)
    touch("End", began + 0.12)
    phone.sees(OPENING)


@pytest.mark.parametrize("released", [("left", "right"), ("right", "left")])
def test_a_click_counts_before_the_button_that_flagged_is_up(player, released):
    mouse = player.visit_board().page.mouse
    player.hover(1, 3)
    mouse.down(button="right")
    player.hover(0, 3)
    mouse.down()
    assert player.count("[data-pressed]") == 1
    for button in released:
        mouse.up(button=button)
    player.sees("0011# \n 001F# \n 112## \n #####")
    assert player.count("[data-pressed]") == 0


@pytest.mark.parametrize("flag_first", [False, True])
def test_both_buttons_chord_when_a_plain_click_does_not(player, flag_first):
    mouse = player.visit_board().page.mouse
    player.menu("click-chords").uncheck()
    player.page.keyboard.press("Escape")
    if flag_first:
        player.flag(1, 3)
    player.hover(1, 2 if flag_first else 3)
    mouse.down(button="right")
    player.hover(1, 2)
    mouse.down()
    mouse.up()
    mouse.up(button="right")
    player.sees("0011# \n 001F# \n 1122# \n #####")
