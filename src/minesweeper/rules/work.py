"""Long computations that can be paused.

Work is a generator. Every few milliseconds it yields how far along it is, from 0 to 1, and at the
end it returns its result. The page runs it in slices; the command and the tests use `finish`.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[float, None, T]
Clock: TypeAlias = Callable[[], int]  # Milliseconds since any fixed moment.


def finish(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


def reporting(progress: float, work: Work[T]) -> Work[T]:
    """Run a small part of a larger work, whose progress is the one to show."""
    try:
        while True:
            next(work)
            yield progress
    except StopIteration as stop:
        result: T = stop.value
        return result
