"""An answer from a port that comes later. A task waits for it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from minesweeper.app.signals import Signal
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import WAITING, Task

T = TypeVar("T")


class Reply(Generic[T]):
    """Holds an answer or an error, whichever comes first."""

    def __init__(self) -> None:
        self._answers: list[T] = []
        self._error: InputError | None = None
        self._came: Signal[()] = Signal()

    def give(self, answer: T) -> None:
        if not self._has_come():
            self._answers.append(answer)
            self._came.emit()

    def fail(self, error: InputError) -> None:
        if not self._has_come():
            self._error = error
            self._came.emit()

    def wait(self) -> Task[T]:
        while not self._answers:
            if self._error is not None:
                raise self._error
            yield WAITING
        return self._answers[0]

    def then(self, action: Callable[[T | None], None]) -> None:
        """Call `action` with the answer, or with None for an error. It needs no runner."""

        def act() -> None:
            action(self._answers[0] if self._answers else None)

        if self._has_come():
            act()
        else:
            self._came.connect(act)

    def _has_come(self) -> bool:
        return bool(self._answers) or self._error is not None
