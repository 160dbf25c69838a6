"""The browser's time, timers and random numbers."""

from collections.abc import Callable

from browser import window

from minesweeper.base.untrusted import MAX_NUMBER

_performance = window.performance
_set_timeout = window.setTimeout
_clear_timeout = window.clearTimeout


class BrowserTimer:
    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action
        self._pending = 0

    def set(self, ms: float) -> None:
        self.clear()
        self._pending = _set_timeout(self._action, ms)

    def clear(self) -> None:
        if self._pending:
            _clear_timeout(self._pending)
            self._pending = 0


class BrowserClock:
    def now(self) -> int:
        return int(_performance.now())

    def date(self) -> int:
        return int(window.Date.now())

    def timer(self, action: Callable[[], None]) -> BrowserTimer:
        return BrowserTimer(action)


def random_seed() -> int:
    return int(window.Math.random() * MAX_NUMBER)
