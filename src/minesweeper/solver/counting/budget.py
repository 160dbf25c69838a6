"""Bounds the time and memory that one question may take."""

from minesweeper.solver.errors import TooHardError

_MAX_EFFORT = 250_000  # About three seconds and 100 MB in a browser.
_EFFORT_PER_SLICE = 500


class Budget:
    def __init__(self, times_usual: int = 1) -> None:
        self._most = _MAX_EFFORT * times_usual
        self._spent = 0
        self._next_pause = _EFFORT_PER_SLICE

    def spend(self, effort: int) -> bool:
        """Count effort, and tell whether to yield now. Raise TooHardError past the bound."""
        spent = self._spent = self._spent + effort
        if spent < self._next_pause:
            return False
        if spent > self._most:
            raise TooHardError
        self._next_pause = spent + _EFFORT_PER_SLICE
        return True
