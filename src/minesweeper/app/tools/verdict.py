"""The line that says, a moment after a game ends, what happened."""

from minesweeper.app.board.view import BoardView
from minesweeper.app.messages import Messages
from minesweeper.app.play.controller import Controller
from minesweeper.app.ports import Clock
from minesweeper.app.runner import TaskRunner
from minesweeper.base.tasks import Task
from minesweeper.rules.recording import Recording
from minesweeper.solver.review import judge_last, review
from minesweeper.text.review import loss_summary, summary

_WAIT_MS = 40  # The end of the game is painted first.


class Verdict:
    def __init__(
        self,
        controller: Controller,
        view: BoardView,
        runner: TaskRunner,
        messages: Messages,
        clock: Clock,
    ) -> None:
        self._controller = controller
        self._view = view
        self._runner = runner
        self._messages = messages
        self._timer = clock.timer(self._start)
        view.changed.connect(self._wait)
        view.rested.connect(self._wait)
        self._wait()

    def _due(self) -> bool:
        view = self._view
        return self._controller.match.game.over and view.scene.name == "play" and not view.rippling

    def _wait(self) -> None:
        if self._due():
            self._timer.set(_WAIT_MS)

    def _start(self) -> None:
        if self._due():
            match = self._controller.match
            judging = _judge(match.to_save().recording(), match.game.state == "lost")
            self._runner.start("verdict", judging, self._messages.add)


def _judge(recording: Recording, lost: bool) -> Task[str]:
    if lost and not recording.mines_moved:
        return loss_summary(recording, (yield from judge_last(recording)))
    return summary((yield from review(recording)))
