"""Moves the open Train screen on to the new day."""

from minesweeper.app.ports import Clock
from minesweeper.app.train.screen import TrainScreen

# One timer set for midnight would be late, since timers stand still while a device sleeps.
_CHECK_MS = 1000


def watch_for_midnight(screen: TrainScreen, clock: Clock) -> None:
    """Look at the date for as long as the screen is open, and refresh it when that changes."""

    def check() -> None:
        if screen.is_open and screen.plan is not None:
            if screen.plan.today != screen.today():
                screen.refresh()
            timer.set(_CHECK_MS)

    timer = clock.timer(check)
    screen.opened.connect(check)
