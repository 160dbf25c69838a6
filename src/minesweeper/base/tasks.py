"""Long computations that can be paused.

A task is a generator. Every few milliseconds it yields how far along it is, from 0 to 1, and at the
end it returns its result. The page runs it in slices; the command and the tests use `finish`.
"""

from collections.abc import Callable, Generator
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
Task: TypeAlias = Generator[float, None, T]

WAITING = -1.0  # Yielded in place of progress: there is nothing to do until the browser answers.


def finish(task: Task[T]) -> T:
    """Run a task to its end without a pause."""
    try:
        while True:
            next(task)
    except StopIteration as stop:
        result: T = stop.value
        return result


class SharedTask(Generic[T]):
    """Work that is done once, by whichever of the tasks that wait for it gets a turn."""

    def __init__(self, begin: Callable[[], Task[T]]) -> None:
        self._begin = begin
        self._half_done: Task[T] | None = None
        self._results: list[T] = []

    @property
    def is_done(self) -> bool:
        return bool(self._results)

    def result(self) -> Task[T]:
        """Go on with the work, and return its result. After an error, the next call starts over."""
        while not self._results:
            task = self._half_done or self._begin()
            self._half_done = None  # It stays so if the task raises.
            try:
                progress = next(task)
            except StopIteration as stop:
                self._results.append(stop.value)
            else:
                self._half_done = task
                yield progress
        return self._results[0]


def parts_of(items: list[T], size: int) -> list[list[T]]:
    """Split a list into parts of this size, so that a task can yield after each."""
    if len(items) <= size:
        return [items]
    return [items[start : start + size] for start in range(0, len(items), size)]


def reporting(progress: float, task: Task[T]) -> Task[T]:
    """Run a task as a part of a larger one, yielding `progress` in place of the task's own."""
    try:
        while True:
            yield WAITING if next(task) == WAITING else progress
    except StopIteration as stop:
        result: T = stop.value
        return result
