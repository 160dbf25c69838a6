"""Plays a few first moves that nobody sees, on ports that lead nowhere.

A browser runs code slowly until it has run it a few times. This speeds up the real first click.
"""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.app.core import Core
from minesweeper.app.ports import Ports
from minesweeper.base.tasks import WAITING, Task

_TOO_SLOW_MS = 80  # On a device that takes this long for one, more would get in the player's way.
_ADDRESSES = (
    "board=3x3/1",
    "board=beginner",
    "board=easy",
    "board=intermediate",
    "board=expert",
)


def rehearse(now: Callable[[], int]) -> Task[None]:
    """Each step has a slice to itself, since it is slow for the very reason that it is here."""
    for address in _ADDRESSES:
        began, nowhere = now(), _Nowhere(address)
        core = Core(Ports(nowhere, nowhere, _StoppedClock(), nowhere, lambda: 1))
        yield WAITING
        core.input.pressed_by("reveal", 0)
        core.input.click(0)
        if now() - began > _TOO_SLOW_MS:
            return
        yield WAITING


class _Nowhere:
    """Storage that forgets, and a tab that nobody looks at."""

    def __init__(self, address: str) -> None:
        self._address = address

    def get(self, _key: str, /) -> None: ...

    def set(self, _key: str, _text: str, /) -> bool:
        return True

    def remove(self, _key: str, /) -> None: ...

    def names(self) -> list[str]:
        return []

    def address(self) -> str:
        return self._address

    def show_address(self, _address: str, /) -> None: ...

    def link_to(self, address: str) -> str:
        return address

    def hidden(self) -> bool:
        return False

    came_back = prefers_no_motion = hidden


class _StoppedClock:
    def now(self) -> int:
        return 0

    date = now

    def timer(self, _action: object, /) -> _StoppedClock:
        return self

    def set(self, _ms: float, /) -> None: ...

    def clear(self) -> None: ...
