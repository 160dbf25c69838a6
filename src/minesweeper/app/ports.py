"""What the game needs from outside. `web/adapters/` gives it a browser, and the tests fakes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> bool:
        """False if it could not be stored."""

    def remove(self, key: str) -> None: ...

    def names(self) -> list[str]: ...


class Timer(Protocol):
    """At most one pending call: setting it again replaces the last."""

    def set(self, ms: float) -> None: ...

    def clear(self) -> None: ...


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds that never run backwards."""

    def date(self) -> int:
        """Milliseconds since 1970."""

    def timer(self, action: Callable[[], None]) -> Timer: ...


class Tab(Protocol):
    def hidden(self) -> bool: ...

    def prefers_no_motion(self) -> bool: ...

    def address(self) -> str:
        """The part after `#`."""

    def show_address(self, address: str) -> None: ...

    def link_to(self, address: str) -> str: ...


class Outbox(Protocol):
    """The ways out of the page."""

    def download(self, name: str, data: bytes) -> None: ...

    def copy(self, text: str, done: Callable[[], None], failed: Callable[[], None]) -> None: ...


@dataclass(frozen=True)
class Ports:
    storage: Storage  # Shared by all tabs.
    tab_storage: Storage
    clock: Clock
    tab: Tab
    random_seed: Callable[[], int]
