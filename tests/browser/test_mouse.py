import pytest

OPENING = "001## \n 001## \n 112## \n #####"
CHORDED = "0011# \n 001F# \n 1122# \n #####"


@pytest.fixture
def player(player):
    return player.visit_board()


@pytest.mark.parametrize("how", [{}, {"modifiers": ["Shift"]}, {"button": "middle"}])
def test_chords_by_one_button(player, how):
    player.flag(1, 3)
    player.click(1, 2, **how)
    player.sees(CHORDED)


@pytest.mark.parametrize("pressed", [("left", "right"), ("right", "left")])
@pytest.mark.parametrize("order", [1, -1])
def test_both_buttons_make_one_chord_and_nothing_else(player, pressed, order):
    mouse, (first, second) = player.page.mouse, pressed[::order]
    player.flag(1, 3)
    player.hover(1, 2)
    for button in pressed:
        mouse.down(button=button)
    assert player.count("[data-pressed]") == 9
    mouse.up(button=first)
    player.hover(3, 0)
    mouse.up(button=second)
    player.sees(CHORDED)
    assert player.count("[data-pressed]") == 0


def test_flag_then_chord_in_one_motion(player):
    mouse = player.page.mouse
    player.hover(1, 3)
    mouse.down(button="right")
    assert player.count(".flagged") == 1
    player.hover(1, 2)
    mouse.down()
    mouse.up()
    mouse.up(button="right")
    player.sees(CHORDED)


def test_a_right_press_does_not_flag_while_the_left_is_down(player):
    mouse = player.page.mouse
    player.hover(1, 3)
    mouse.down()
    mouse.down(button="right")
    mouse.up(button="right")
    mouse.up()
    player.sees(OPENING)


def test_a_reveal_happens_on_release_so_sliding_off_the_board_cancels(player):
    player.hover(1, 3)
    player.page.mouse.down()
    assert player.cell(1, 3).get_attribute("data-pressed") == ""
    player.page.mouse.move(5, 400)
    assert player.count("[data-pressed]") == 0
    player.page.mouse.up()
    player.sees(OPENING)


def test_a_chord_with_too_few_flags_does_nothing_and_with_a_wrong_one_loses(player):
    player.flag(1, 3)
    player.click(2, 2)
    player.sees("001## \n 001F# \n 112## \n #####")
    player.flag(2, 3)
    player.click(2, 2)
    player.is_in("lost")


def test_control_click_is_one_flag_and_no_reveal(player):
    player.click(1, 3, modifiers=["Control"])
    player.cell(1, 3).dispatch_event("contextmenu")  # macOS sends this too.
    player.sees("001## \n 001F# \n 112## \n #####")


def test_there_is_no_context_menu_over_the_board(player):
    player.page.evaluate(
        "addEventListener('contextmenu', e => window.stopped = e.defaultPrevented)"
    )
    player.flag(1, 3)
    assert player.page.evaluate("stopped")


def test_a_right_press_just_outside_the_grid_makes_the_next_click_a_chord(player):
    mouse, box = player.page.mouse, player.grid.bounding_box()
    mouse.move(box["x"] + 2, box["y"] + 60)
    mouse.down(button="right")
    player.hover(1, 3)
    mouse.down()
    mouse.up()
    mouse.up(button="right")
    player.sees(OPENING)


def test_the_rounded_corners_of_a_cell_take_clicks(player):
    for place, button in (((0, 3), "left"), ((1, 3), "right")):
        box = player.cell(*place).bounding_box()
        player.page.mouse.click(box["x"] + 1, box["y"] + box["height"] - 1, button=button)
    player.sees("0011# \n 001F# \n 112## \n #####")


def test_a_flag_that_is_placed_during_a_long_deal_stays(frozen):
    frozen.visit("board=100x100/2000&no-guess&seed=1")
    frozen.page.evaluate("(n => { performance.now = () => n += 10 })(performance.now())")
    frozen.cell(0, 0).click()
    frozen.cell(20, 20).click(button="right")
    assert (frozen.grid.get_attribute("aria-busy"), frozen.count(".flagged")) == ("true", 1)
    frozen.page.evaluate("(n => { performance.now = () => n })(performance.now())")
    frozen.page.clock.resume()
    frozen.is_in("playing")
    assert frozen.count(".flagged") == 1


def test_a_click_on_an_open_cell_leaves_the_call_to_validate(player):
    player.visit_board(options="&finish=validate").page.wait_for_selector(
        "#tags:has-text('Win by')"
    )
    assert player["validate"].get_attribute("data-done") is None
    player.win()
    player.click(0, 2)
    player.reads("Press Validate to win")
    assert player["validate"].get_attribute("data-done") == ""


def test_the_settings_for_habits_are_remembered_and_work(player):
    player.menu("question-marks").check()
    player["click-chords"].uncheck()
    player["dim-finished"].check()
    player.reload().wait_until_idle()
    for place in ((1, 3), (3, 0), (3, 0)):
        player.flag(*place)
    player.click(1, 2)
    player.sees("001## \n 001F# \n 112## \n ?####")
    player.click(1, 2, button="middle")
    assert player.count("[data-finished]") == 2


def test_sounds_are_off_until_they_are_asked_for_and_a_flag_vibrates(player):
    player.page.evaluate(
        """window.felt = [];
        navigator.vibrate = () => felt.push("vibration");
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) {
            felt.push("tone");
            start.call(this, at);
        }; 0"""
    )
    player.wait_until_idle()
    player.flag(1, 3)
    player.menu("sounds").check()
    player.page.keyboard.press("Escape")
    player.click(0, 3)
    assert player.page.evaluate("felt") == ["vibration", "tone"]
