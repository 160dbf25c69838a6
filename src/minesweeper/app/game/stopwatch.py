"""A match's clock. It is read from the time, and never counted from a timer."""

from collections.abc import Callable


class Stopwatch:
    def __init__(self, now: Callable[[], int], ms: int) -> None:
        self._now = now
        self._banked = ms
        self._running_since: int | None = None

    def read(self) -> int:
        since = self._running_since
        return self._banked if since is None else self._banked + self._now() - since

    def reset(self) -> None:
        self._banked, self._running_since = 0, None

    def adjust(self, at_least: int, running: bool) -> None:
        """Start or stop the clock, and move it on if it shows less than `at_least`."""
        now, since = self._now(), self._running_since
        self._banked = max(at_least, self._banked if since is None else self._banked + now - since)
        self._running_since = now if running else None
