"""The buttons under what a position, a lesson, a puzzle or a review says."""

from collections.abc import Callable
from dataclasses import dataclass

from minesweeper.app.signals import Signal


@dataclass(frozen=True)
class Offer:
    label: str
    action: Callable[[], None]


class Prompt:
    def __init__(self) -> None:
        self.main: Offer | None = None  # What to do next. It takes the focus.
        self.other: Offer | None = None
        self.changed: Signal[()] = Signal()

    def offer(self, main: Offer | None, other: Offer | None = None) -> None:
        self.main, self.other = main, other
        self.changed.emit()

    def clear(self) -> None:
        if self.main or self.other:
            self.offer(None)

    def take_main(self) -> None:
        if self.main is not None:
            self.main.action()

    def take_other(self) -> None:
        if self.other is not None:
            self.other.action()
