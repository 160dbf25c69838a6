"""The progress bar of a slow task, and its Cancel."""

from minesweeper.app.runner import TaskRunner
from minesweeper.text.instruments import activity_label
from minesweeper.web.dom import by_id, show


class TaskBar:
    """Of the runners that have something to show, the one that was watched first has the bar."""

    def __init__(self) -> None:
        self._runners: list[TaskRunner] = []
        self._panel = by_id("progress")

    def watch(self, runner: TaskRunner) -> None:
        self._runners.append(runner)
        runner.changed.connect(self._show)

    def cancel(self) -> None:
        for runner in [runner for runner in self._runners if runner.progress][:1]:
            runner.cancel()

    def _show(self) -> None:
        shown = [runner.progress for runner in self._runners if runner.progress is not None]
        if shown:
            by_id("progress-label").textContent = activity_label(shown[0].activity)
            by_id("progress-bar").setAttribute("value", str(shown[0].done))
        show(self._panel, bool(shown))
