"""Runs long tasks in slices between frames, with progress and a way to cancel."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from minesweeper.app.ports import Clock
from minesweeper.app.signals import Signal
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.text.instruments import Activity

T = TypeVar("T")

_SLICE_MS = 18
_PATIENCE_MS = 150  # Shorter tasks show no progress.


@dataclass(frozen=True)
class Progress:
    activity: Activity
    done: float


@dataclass(frozen=True)
class _Running:
    activity: Activity
    task: Task[Callable[[], None]]  # It returns what is to be done with its outcome.
    began: int


class TaskRunner:
    """There is one task at most for each activity. The newest goes first."""

    def __init__(self, clock: Clock, refuse: Callable[[InputError], None]) -> None:
        self.progress: Progress | None = None
        self.changed: Signal[()] = Signal()  # The progress, or which tasks are running.
        self.cancelled: Signal[()] = Signal()
        self._now = clock.now
        self._refuse = refuse
        self._timer = clock.timer(self._run_slice)
        self._running: list[_Running] = []

    def is_running(self, activity: Activity) -> bool:
        return activity in [running.activity for running in self._running]

    def start(
        self,
        activity: Activity,
        task: Task[T],
        done: Callable[[T], None],
        failed: Callable[[InputError], None] | None = None,
    ) -> None:
        """The first slice runs at once, so a quick task is done when this returns."""

        def outcome() -> Task[Callable[[], None]]:
            try:
                result = yield from task
            except InputError as error:
                refusal = error
                return lambda: (failed or self._refuse)(refusal)
            return lambda: done(result)

        self.drop(activity)
        self._running.append(_Running(activity, outcome(), self._now()))
        self._run_slice()

    def drop(self, activity: Activity) -> None:
        if self.is_running(activity):
            self._running = [running for running in self._running if running.activity != activity]
            self._report(None)

    def drop_all(self) -> None:
        if self._running:
            self._running = []
            self._report(None)

    def cancel(self) -> None:
        """As the player asked."""
        self.drop_all()
        self.cancelled.emit()

    def _run_slice(self) -> None:
        if not self._running:
            return
        running = self._running.pop()  # Off the list while it runs, in case it crashes.
        self._timer.set(0)
        deadline = self._now() + _SLICE_MS
        try:
            done = next(running.task)
            while self._now() < deadline:
                done = next(running.task)
        except StopIteration as stop:
            conclude = stop.value
        else:
            self._running.append(running)
            slow = self._now() - running.began > _PATIENCE_MS
            self._report(Progress(running.activity, done) if slow else None)
            return
        conclude()
        self._report(None)

    def _report(self, progress: Progress | None) -> None:
        self.progress = progress
        self.changed.emit()
