"""The browser's time, timers and random numbers."""

from collections.abc import Callable

from browser import window

from minesweeper.base.untrusted import MAX_NUMBER

_launcher = window.minesweeper
_now = _launcher.now
_set_timer = _launcher.setTimer
_clear_timer = _launcher.clearTimer


class BrowserTimer:
    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action
        self._pending = 0

    def set(self, ms: float) -> None:
        self.clear()
        self._pending = _set_timer(self._action, ms)

    def clear(self) -> None:
        if self._pending:
            _clear_timer(self._pending)
            self._pending = 0


class BrowserClock:
    def now(self) -> int:
        return _now()

    def date(self) -> int:
        return int(window.Date.now())

    def timer(self, action: Callable[[], None]) -> BrowserTimer:
        return BrowserTimer(action)


def random_seed() -> int:
    return int(window.Math.random() * MAX_NUMBER)
