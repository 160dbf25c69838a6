"""Imports what start-up left out, one module at a time, since compiling each blocks the page."""

from __future__ import annotations

from collections.abc import Callable

from browser import window

from minesweeper.base.tasks import Task
from minesweeper.web.dom import Timer

_IDLE_MS = 30
_FIRST_IDLE_MS = 300
_visited: set[str] = set()


def importing(name: str) -> Task[None]:
    """Import a module after all that it imports, which the bundle lists."""
    if name not in _visited:
        for needed in window.__BRYTHON__.VFS[name][2]:
            yield from importing(needed)
        if not hasattr(window.__BRYTHON__.imported, name):
            __import__(name)
            yield 0.0
        _visited.add(name)


def import_then(name: str, action: Callable[[], None]) -> None:
    """If the module is there already, `action` runs at once."""
    work = importing(name)

    def step() -> None:
        if next(work, None) is None:
            action()
        else:
            Timer(step).set(0)

    step()


def import_when_idle(busy: Callable[[], bool]) -> None:
    """Import the rest of the bundle ahead of need."""

    def everything() -> Task[None]:
        for name in window.Object.keys(window.__BRYTHON__.VFS):
            yield from importing(name)

    work = everything()

    def step() -> None:
        if busy() or next(work, None) is not None:
            timer.set(_IDLE_MS)

    timer = Timer(step)
    timer.set(_FIRST_IDLE_MS)
