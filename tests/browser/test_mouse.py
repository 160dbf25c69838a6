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


def test_a_reveal_happens_on_release_so_sliding_off_cancels(player):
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
