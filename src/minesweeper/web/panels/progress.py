"""The progress bar of a slow task."""

from minesweeper.app.runner import TaskRunner
from minesweeper.text.instruments import activity_label
from minesweeper.web.dom import by_id, show


class ProgressPanel:
    def __init__(self, runner: TaskRunner) -> None:
        self._runner = runner
        self._panel = by_id("progress")
        runner.changed.connect(self._show)

    def _show(self) -> None:
        progress = self._runner.progress
        if progress is not None:
            by_id("progress-label").textContent = activity_label(progress.activity)
            by_id("progress-bar").setAttribute("value", str(progress.done))
        show(self._panel, progress is not None)
