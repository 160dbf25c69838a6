"""Two fingers either tap or zoom, and never both."""

from random import Random

import pytest

from minesweeper.app.stage.fingers import Fingers
from minesweeper.app.stage.pinch import Pinch
from minesweeper.app.stage.zoom import Zoom
from tests.support.app import app_on

LANDED = {0: (100, 100), 1: (200, 100)}


@pytest.fixture
def app():
    return app_on()


@pytest.fixture
def zoom(app):
    return Zoom(app.stage.view, app.settings)


def begin_pinch(zoom):
    pinch = Pinch(zoom)
    pinch.note_landing(LANDED, alone=False)
    pinch.begin(LANDED)
    return pinch


def test_the_zoom_follows_the_gap_and_is_kept_at_the_end(zoom):
    pinch = begin_pinch(zoom)
    pinch.move({0: (100, 100), 1: (250, 100)})
    assert (pinch.percent, zoom.percent) == (150, 100)
    pinch.move({0: (100, 100), 1: (205, 100)})
    pinch.end()
    assert (pinch.percent, zoom.percent) == (None, 105)


def test_two_fingers_on_one_point_zoom_nothing(zoom):
    pinch = Pinch(zoom)
    pinch.begin({0: (100, 100), 1: (100, 100)})
    for x in (150, 200):
        pinch.move({0: (100, 100), 1: (x, 100)})
    assert pinch.percent is None


def test_random_pairs_of_fingers_either_tap_or_zoom(app, zoom):
    fingers, moves = Fingers(app.stage, app.input, app.settings, app.clock), []
    app.stage.scene.move = lambda *move: moves.append(move)
    outcomes = set()
    for seed in range(300):
        random, pinch, pair = Random(seed), begin_pinch(zoom), dict(LANDED)
        moves.clear()
        for number, cell in enumerate((3, 19)):
            fingers.land(number, cell, pair[number], at=0, alone=number == 0)
        for number in random.choices([0, 1], k=6):
            pair[number] = tuple(axis + random.randint(-6, 6) for axis in pair[number])
            fingers.slide(number, pair[number])
            pinch.move(pair)
        for number in pair:
            fingers.lift(number, pair[number], at=100)
        outcomes.add((len(moves), pinch.percent is not None))
    assert outcomes == {(2, False), (0, True)}
