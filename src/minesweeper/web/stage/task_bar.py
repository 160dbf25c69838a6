"""The progress bar of a slow task, and its Cancel."""

from minesweeper.app.runner import TaskRunner
from minesweeper.text.instruments import activity_label
from minesweeper.web.dom import by_id, fill, show


class TaskBar:
    """Shows the progress of the first of its runners that has any."""

    def __init__(self, name: str) -> None:
        self._runners: list[TaskRunner] = []
        self._panel = by_id(name)

    def watch(self, runner: TaskRunner) -> None:
        self._runners.append(runner)
        runner.changed.connect(self._show)

    def cancel(self) -> None:
        for runner in self._showing()[:1]:
            runner.cancel()

    def _showing(self) -> list[TaskRunner]:
        """Return the runners with progress to show. A verdict has none: nobody waits for it."""
        return [r for r in self._runners if r.progress and r.progress.activity != "verdict"]

    def _show(self) -> None:
        showing = self._showing()
        progress = showing[0].progress if showing else None
        if progress is not None:
            fill(self._panel, "label", [activity_label(progress.activity)])
            self._panel.querySelector("progress").setAttribute("value", str(progress.done))
        show(self._panel, progress is not None)
