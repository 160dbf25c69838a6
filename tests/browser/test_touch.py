import pytest
from playwright.sync_api import expect

from tests.support.player import PHONE


@pytest.fixture
def phone(new_player):
    return new_player(**PHONE)


@pytest.fixture
def touch(phone):
    session = phone.page.context.new_cdp_session(phone.page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    return touch


@pytest.mark.parametrize("android", [False, True])
def test_a_hold_is_exactly_one_flag_and_a_tap_on_a_number_chords(phone, touch, android):
    phone.visit_board()
    phone.page.evaluate("addEventListener('animationstart', e => window.shown = e.animationName)")
    touch("Start", phone.point(1, 3))
    expect(phone.cell(1, 3)).to_have_class("cell flagged")
    assert phone.page.evaluate("shown") == "hold"
    if android:
        phone.cell(1, 3).dispatch_event("contextmenu")
    touch("End")
    phone.cell(1, 2).tap()
    phone.cell(3, 4).tap()
    phone.sees("0011# \n 001F# \n 1122# \n ####1")


def test_in_flag_mode_a_tap_flags_and_a_hold_digs(phone, touch):
    phone.visit_board()
    assert phone["flag-mode"].bounding_box()["y"] > 844 * 0.8
    phone["flag-mode"].tap()
    phone.cell(1, 3).tap()
    touch("Start", phone.point(0, 3))
    expect(phone.cell(0, 3)).to_have_class("cell number-1")
    touch("End")
    phone.sees("0011# \n 001F# \n 112## \n #####")


def test_panning_and_pinching_make_no_move(phone, touch):
    phone.visit("board=expert")
    x, y = phone.point(5, 8)
    touch("Start", (x, y))
    for step in range(1, 8):
        touch("Move", (x - 20 * step, y))
    touch("End")
    touch("Start", (x, y), (x - 60, y))
    touch("Move", (x + 3, y), (x - 63, y))
    touch("End")
    phone.page.wait_for_function("document.querySelector('.frame').scrollLeft > 0")
    assert phone.count("[class=cell]:not([data-holding])") == 480


def test_expert_is_comfortable_and_zooms(phone):
    phone.visit("board=expert")
    side = phone.cell(0, 0).bounding_box()["width"]
    assert side >= 32
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390
    phone["zoom-in"].tap()
    assert phone.reload().cell(0, 0).bounding_box()["width"] > side
