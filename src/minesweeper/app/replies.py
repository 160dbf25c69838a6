"""An answer from a port that comes later. A task waits for it."""

from typing import Generic, TypeVar

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import WAITING, Task

T = TypeVar("T")


class Reply(Generic[T]):
    def __init__(self) -> None:
        self._answers: list[T] = []
        self._error: InputError | None = None

    def give(self, answer: T) -> None:
        self._answers.append(answer)

    def fail(self, error: InputError) -> None:
        self._error = error

    def wait(self) -> Task[T]:
        while not self._answers:
            if self._error is not None:
                raise self._error
            yield WAITING
        return self._answers[0]
