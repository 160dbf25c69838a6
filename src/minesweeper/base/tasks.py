"""Long computations that can be paused.

A task is a generator. Every few milliseconds it yields how far along it is, from 0 to 1, and at the
end it returns its result. The page runs it in slices; the command and the tests use `finish`.
"""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Task: TypeAlias = Generator[float, None, T]

WAITING = -1.0  # Yielded in place of progress: there is nothing to do until the browser answers.


def finish(task: Task[T]) -> T:
    try:
        while True:
            next(task)
    except StopIteration as stop:
        result: T = stop.value
        return result


def parts_of(items: list[T], size: int) -> list[list[T]]:
    """For a task to yield after each."""
    if len(items) <= size:
        return [items]
    return [items[start : start + size] for start in range(0, len(items), size)]


def reporting(progress: float, task: Task[T]) -> Task[T]:
    """Run a small part of a larger task, whose progress is the one to show."""
    try:
        while True:
            yield WAITING if next(task) == WAITING else progress
    except StopIteration as stop:
        result: T = stop.value
        return result
