"""Runs long work in slices between frames, with progress and a way to cancel."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.web.dom import Timer, by_id, now, on, show

T = TypeVar("T")
Failed: TypeAlias = Callable[[InputError], None]

_SLICE_MS = 18
_PATIENCE_MS = 150  # Shorter jobs show no progress bar.


class _Job:
    def __init__(self, work: Task[Callable[[], None]]) -> None:
        self.work = work
        self.began = now()


class Jobs:
    """A job's name is also its label, and a new job replaces one of the same name."""

    def __init__(self, on_end: Callable[[], None], on_error: Failed) -> None:
        self._on_end = on_end
        self._on_error = on_error
        self._jobs: dict[str, _Job] = {}
        self._timer = Timer(self._run_slice)
        self._panel, self._bar = by_id("progress"), by_id("progress-bar")
        self.on_cancel: list[Callable[[], None]] = []
        on("cancel", "click", self._cancel)

    def running(self, name: str) -> bool:
        return name in self._jobs

    def start(
        self, name: str, work: Task[T], done: Callable[[T], None], failed: Failed | None = None
    ) -> None:
        """The first slice runs at once, so quick work is done when this returns."""

        def outcome() -> Task[Callable[[], None]]:
            try:
                result = yield from work
            except InputError as error:
                refusal = error
                return lambda: (failed or self._on_error)(refusal)
            return lambda: done(result)

        self.drop(name)
        self._jobs[name] = _Job(outcome())
        self._run_slice()

    def drop(self, name: str) -> None:
        if self._jobs.pop(name, None) is not None:
            show(self._panel, False)

    def drop_all(self) -> None:
        for name in list(self._jobs):
            self.drop(name)

    def _cancel(self) -> None:
        self.drop_all()
        for listener in self.on_cancel:
            listener()
        self._on_end()

    def _run_slice(self) -> None:
        """The newest job goes first. It leaves the list while it runs, in case it fails."""
        if not self._jobs:
            return
        name = list(self._jobs)[-1]
        job = self._jobs.pop(name)
        self._timer.set(0)
        deadline = now() + _SLICE_MS
        try:
            progress = next(job.work)
            while now() < deadline:
                progress = next(job.work)
        except StopIteration as stop:
            show(self._panel, False)
            stop.value()
            self._on_end()
            return
        self._jobs[name] = job
        if now() - job.began > _PATIENCE_MS:
            by_id("progress-label").textContent = name
            self._bar.setAttribute("value", str(progress))
            show(self._panel, True)
