"""Mouse buttons that overlap. A step such as "R8" presses right on cell 8, and "r8" lets go."""

from random import Random

import pytest

from minesweeper.app.stage.clicks import Clicks
from minesweeper.rules.buttons import MouseButtons
from tests.support.app import app_on

BUTTONS = {"l": "left", "m": "middle", "r": "right", "s": "left"}  # "S" is left with Shift.
OPENING = "001## \n 001## \n 112## \n #####"
FLAGGED = "001## \n 001F# \n 112## \n #####"
REVEALED = "0011# \n 001F# \n 112## \n #####"
CHORDED = "0011# \n 001F# \n 1122# \n #####"
HIDDEN_CELLS, NUMBER = [3, 8, 19], 7  # 8 is the mine that the number touches.


def play(clicks, steps):
    """Play the steps. A release without a cell is off the board."""
    for step in steps.split():
        button, cell = BUTTONS[step[0].lower()], int(step[1:]) if step[1:] else None
        if step[0].isupper():
            clicks.press(button, cell, shift=step[0] == "S")
        else:
            clicks.release(button, cell)


@pytest.mark.parametrize("click_chords", [False, True])
@pytest.mark.parametrize(
    ("steps", "picture"),
    [
        pytest.param("R8 L3 l3 r3", REVEALED, id="a click before the right is up"),
        pytest.param("R8 L3 r3 l3", REVEALED, id="a click while the right comes up"),
        pytest.param("R8 L3 r3", FLAGGED, id="the right's release opens nothing"),
        pytest.param("R8 L3 l3 L13 l13", CHORDED, id="two clicks"),
        pytest.param("R8 r8 R19 r19 R19 L3 l3", REVEALED, id="a click after taking a flag away"),
        pytest.param("R8 L7 l7 r7", CHORDED, id="a 1.5 click"),
        pytest.param("R8 L7 r7", CHORDED, id="a 1.5 click that lets go of the right"),
        pytest.param("R8 L8 l7 r7", CHORDED, id="a 1.5 click with the left on the flag"),
        pytest.param("R8 L19 r7 l19", CHORDED, id="a 1.5 click with the left on the way"),
        pytest.param("R8 L7 l7 L19 l19", CHORDED, id="a second chord that misses"),
        pytest.param("R8 r8 L7 R7 l7 r7", CHORDED, id="both buttons"),
        pytest.param("R8 L7 l3 r3", FLAGGED, id="a chord that slides off its number"),
        pytest.param("R8 L3 l19 r19", FLAGGED, id="a chord that overshoots"),
        pytest.param("R8 L3 r3 l", FLAGGED, id="a click that slides off the board"),
        pytest.param("R8 L3 r3 R3 l3 r3", FLAGGED, id="a click that the right calls off"),
        pytest.param("R8 S3 l3 r3", FLAGGED, id="Shift"),
        pytest.param("R7 L3 l3 r3", OPENING, id="a right press that set no flag"),
        pytest.param("R8 r8 R8 L8 l8 r8", OPENING, id="both buttons on a flag"),
    ],
)
def test_overlapping_buttons(steps, picture, click_chords):
    app = app_on()
    app.choose(click_chords=click_chords)
    play(Clicks(app.input), steps)
    app.sees(picture)


def test_an_early_click_sinks_one_cell_and_anywhere_else_a_chord():
    clicks = Clicks(app_on().input)
    play(clicks, "R8 L3")
    assert (clicks.sunk(3), len(clicks.sunk(NUMBER)), clicks.sunk(None)) == ([3], 9, [])


def random_steps(random):
    steps, held, cell = [], set(), NUMBER
    for _ in range(10):
        if random.random() < 0.45:
            cell = random.choice([*HIDDEN_CELLS, NUMBER])
        button = random.choice("llllrrrm")
        if button in held:
            steps.append(button + ("" if random.random() < 0.05 else str(cell)))
        else:
            shift = button == "l" and random.random() < 0.1
            steps.append(("S" if shift else button.upper()) + str(cell))
        held ^= {button}
    return steps


def ends_early_click(steps):
    """State the rule: since a flag, with its button down, came only whole clicks elsewhere."""
    cell = steps[-1][1:]
    if steps[-1][0] != "l" or cell in ("", str(NUMBER)):
        return False
    steps = steps[:-2] if steps[-2] == f"r{cell}" else steps[:-1]
    if steps.pop() != f"L{cell}":
        return False
    clicked = {cell}
    while len(steps) > 1 and steps[-1][0] == "l" and steps[-2] == steps[-1].upper():
        clicked.add(steps[-1][1:])
        steps = steps[:-2]
    presses = sum(step[0].isupper() for step in steps)
    if not steps or steps[-1][0] != "R" or presses != len(steps) - presses + 1:
        return False
    flagged = steps[-1][1:]
    return flagged not in clicked and str(NUMBER) not in {flagged, *clicked}


def test_random_buttons_act_as_in_a_replay_but_for_the_early_click():
    app, moves, early_clicks = app_on(), [], 0
    app.choose(click_chords=False)
    app.stage.scene.move = lambda kind, cell: moves.append((kind, cell))
    for seed in range(10_000):
        steps, clicks, replay = random_steps(Random(seed)), Clicks(app.input), MouseButtons()
        for index, step in enumerate(steps):
            moves.clear()
            play(clicks, step)
            button, cell = BUTTONS[step[0].lower()], int(step[1:]) if step[1:] else None
            pressed = step[0].isupper()
            kind = replay.press(button, step[0] == "S") if pressed else replay.release(button)
            expected = [] if kind is None or cell is None else [(kind, cell)]
            if ends_early_click(steps[: index + 1]):
                early_clicks += 1
                assert moves == [("reveal", cell)], steps
            elif kind == "chord" and cell != NUMBER:  # It does nothing, so it may be left out.
                assert moves in ([], expected), steps
            else:
                assert moves == expected, steps
    assert early_clicks > 100
