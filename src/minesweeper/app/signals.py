"""How one part tells others what happened, without knowing who they are."""

from collections.abc import Callable
from typing import Generic, TypeVarTuple

Arguments = TypeVarTuple("Arguments")


class Signal(Generic[*Arguments]):
    """Its listeners must not depend on their order, and a test reverses it.

    A part that has to come after another listens to a signal of that other part.
    """

    def __init__(self) -> None:
        self._listeners: list[Callable[[*Arguments], None]] = []

    def connect(self, listener: Callable[[*Arguments], None]) -> None:
        self._listeners.append(listener)

    def emit(self, *arguments: *Arguments) -> None:
        for listener in self._listeners:
            listener(*arguments)
