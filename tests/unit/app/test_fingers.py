"""Taps, holds, scrolls and pinches, by one finger and by several at once."""

from dataclasses import dataclass
from random import Random

import pytest

from minesweeper.app.stage.fingers import Fingers
from tests.support.app import app_on

HOLD_MS = 380
OPENING = "001## \n 001## \n 112## \n #####"
FLAGGED = "001## \n 001F# \n 112## \n #####"
CHORDED = "0011# \n 001F# \n 1122# \n #####"
SAFE, MINE, NUMBER, CORNER = 3, 8, 7, 19


class Screen:
    """A game under fingers, each of which lands at the origin."""

    def __init__(self, flag_mode=False, **board):
        self.app = app = app_on(**board)
        app.input.flag_mode = flag_mode
        self.fingers = Fingers(app.stage, app.input, app.settings, app.clock)
        self.wait, self.sees = app.clock.run_for, app.sees
        self.down = set()
        self.drawn = ([], [])
        self.fingers.changed.connect(self._draw)

    def _draw(self):
        self.drawn = (self.fingers.sunk(), self.fingers.holds())

    def land(self, finger, cell):
        self.fingers.land(finger, cell, (0, 0), self.app.clock.ms, alone=not self.down)
        self.down.add(finger)

    def lift(self, finger, point=(0, 0)):
        self.down.remove(finger)
        self.fingers.lift(finger, point, self.app.clock.ms)


def test_a_hold_that_flags_acts_at_once_and_only_once():
    screen = Screen()
    screen.land(0, MINE)
    screen.wait(HOLD_MS)
    screen.sees(FLAGGED)
    assert screen.drawn == ([], [])
    screen.lift(0)
    screen.sees(FLAGGED)


def test_a_hold_that_digs_shows_that_it_is_ready_and_waits_for_the_release():
    screen = Screen(flag_mode=True)
    screen.land(0, SAFE)
    screen.wait(HOLD_MS - 1)
    assert screen.drawn == ([SAFE], [(SAFE, False)])
    screen.wait(5000)
    assert screen.drawn == ([SAFE], [(SAFE, True)])
    screen.sees(OPENING)
    screen.lift(0)
    screen.sees("0011# \n 001## \n 112## \n #####")


@pytest.mark.parametrize("click_chords", [False, True])
@pytest.mark.parametrize("flag_mode", [False, True])
def test_a_hold_that_chords_waits_too(flag_mode, click_chords):
    screen = Screen(flag_mode)
    screen.app.choose(click_chords=click_chords)
    screen.app.flag(1, 3)
    screen.land(0, NUMBER)
    screen.wait(HOLD_MS)
    assert screen.drawn[1] == [(NUMBER, True)]
    screen.sees(FLAGGED)
    screen.lift(0)
    screen.sees(CHORDED)


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda screen: screen.fingers.slide(0, (0, 11)),
        lambda screen: screen.fingers.cancel(),
        lambda screen: screen.land(1, None),
        lambda screen: screen.app.input.toggle_flag_mode(),
        lambda screen: screen.app.stage.show(screen.app.stage.scene),
    ],
    ids=["a slide", "a scroll", "another finger", "the switch", "another scene"],
)
def test_a_hold_that_is_ready_can_be_called_off(interrupt):
    screen = Screen(flag_mode=True)
    screen.land(0, MINE)
    screen.wait(HOLD_MS)
    interrupt(screen)
    assert screen.drawn == ([], [])
    screen.lift(0)
    screen.sees(OPENING)


def test_a_tap_on_a_cell_that_the_other_thumb_has_just_opened_is_no_chord():
    screen = Screen()
    screen.app.flag(1, 3)
    screen.land(0, NUMBER)
    screen.land(1, SAFE)
    screen.lift(0)
    screen.wait(100)
    screen.lift(1)
    screen.sees(CHORDED)


def test_a_late_timer_lets_the_release_of_a_tap_arrive_first():
    screen = Screen()
    screen.land(0, SAFE)
    screen.app.clock.ms += 1000
    screen.wait(0)
    screen.fingers.lift(0, (0, 0), at=100)
    screen.sees("0011# \n 001## \n 112## \n #####")


def test_two_resting_fingers_do_not_dig_on_a_page_too_busy_for_timers():
    screen = Screen(flag_mode=True)
    screen.land(0, SAFE)
    screen.land(1, MINE)
    screen.app.clock.ms += 1000
    screen.lift(0)
    screen.lift(1)
    screen.sees(OPENING)


def test_a_scroll_that_hid_a_release_does_not_spoil_the_next_hold():
    screen = Screen()
    screen.land(0, SAFE)
    screen.fingers.cancel()
    screen.down.clear()
    screen.wait(1000)
    screen.land(1, MINE)
    screen.wait(HOLD_MS)
    screen.sees(FLAGGED)


def test_flag_mode_changes_no_hold_in_a_scene_without_its_switch():
    app = app_on()
    app.input.toggle_flag_mode()
    app.stage.scene.controls = ()
    app.input.hold(MINE)
    app.sees(FLAGGED)


@dataclass
class Touch:
    cell: int | None
    landed: int
    lifted: int
    moved: int | None  # When it went too far, or the browser began to scroll.


def random_touches(random):
    """Return up to five touches. No two things happen at one time, the ends of holds included."""
    cells = random.sample([SAFE, MINE, NUMBER, CORNER, 0, None], random.randint(1, 5))
    touches, time = [], 0
    for index, cell in enumerate(cells):
        time += random.choice([0, 40, 100, 200, 300, 900])
        length = random.choice([60, 120, 360, 400, 600, 1200])
        moved = time + random.randrange(0, length, 20) + 5 + index
        touches.append(
            Touch(
                cell,
                time + index,
                time + length + 10 + index,
                moved if random.random() < 0.15 else None,
            )
        )
    return touches


def joined_with(touch, touches):
    """Return the touches between the two bare screens that this one lies between."""
    groups = []
    for each in touches:
        if not groups or each.landed > max(other.lifted for other in groups[-1]):
            groups.append([])
        groups[-1].append(each)
    return next(group for group in groups if touch in group)


def expected_move(touch, touches, flag_mode):
    """State the rules, knowing the future, and return the time, kind and cell of any move."""
    on_number = touch.cell in (NUMBER, 0)
    is_tap = touch.lifted - touch.landed < HOLD_MS
    kind = "chord" if on_number else "flag" if is_tap == flag_mode else "reveal"
    # Only a hold that flags acts before the release.
    time = touch.landed + HOLD_MS if kind == "flag" and not is_tap else touch.lifted
    # Once a finger has moved, nothing counts until the screen is bare.
    if any(other.moved and other.moved < time for other in joined_with(touch, touches)):
        return None
    # A tap counts in any company. A hold does not, if it had company while either one rested.
    for other in [] if is_tap else touches:
        together = (max(touch.landed, other.landed), min(time, other.lifted))
        resting_from = min(touch.landed, other.landed) + HOLD_MS
        if other is not touch and together[0] < together[1] >= resting_from:
            return None
    return None if touch.cell is None else (time, kind, touch.cell)


def play(screen, touches, random):
    """Play the touches with a wobble, and return the moves that reach the scene."""
    moves, clock = [], screen.app.clock
    began = clock.ms
    screen.app.stage.scene.move = lambda kind, cell: moves.append((clock.ms - began, kind, cell))
    events = [
        (getattr(touch, name), name, finger)
        for finger, touch in enumerate(touches)
        for name in ("landed", "moved", "lifted")
        if getattr(touch, name) is not None
    ]
    for time, name, finger in sorted(events):
        screen.wait(began + time - clock.ms)
        wobble = (random.randint(-10, 10), random.randint(-10, 10))
        if name == "landed":
            screen.land(finger, touches[finger].cell)
            screen.fingers.slide(finger, wobble)
        elif name == "lifted":
            screen.lift(finger, wobble)
        elif random.random() < 0.3:
            screen.fingers.cancel()
        else:
            screen.fingers.slide(finger, random.choice([(11, 0), (-11, 0), (0, 11), (0, -11)]))
        assert screen.drawn == (screen.fingers.sunk(), screen.fingers.holds())
    screen.wait(1000)
    return moves


@pytest.mark.parametrize("flag_mode", [False, True])
def test_random_fingers_make_exactly_the_moves_that_the_rules_give(flag_mode):
    screen = Screen(flag_mode)
    for seed in range(1500):
        random = Random(seed)
        touches = random_touches(random)
        expected = [expected_move(touch, touches, flag_mode) for touch in touches]
        assert play(screen, touches, random) == sorted(filter(None, expected)), seed
        assert screen.drawn == ([], []), seed
