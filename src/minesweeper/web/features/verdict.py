"""The line that says, a moment after a game ends, what happened."""

from __future__ import annotations

from minesweeper.base.tasks import Task
from minesweeper.solver.review import judge_last, review
from minesweeper.text.review import loss_summary, summary
from minesweeper.web.dom import Timer
from minesweeper.web.page import Page

_WAIT_MS = 40


class Feature:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._timer = Timer(self._start)

    def tell(self) -> None:
        self._timer.set(_WAIT_MS)  # The end of the game is painted first.

    def _start(self) -> None:
        page = self._page
        if page.stage.ripple.busy:
            self.tell()
        elif page.stage.scene is page.play and page.play.session.game.over:
            page.jobs.start("Judging the game", self._judge(), page.messages.add)

    def _judge(self) -> Task[str]:
        session = self._page.play.session
        recording = session.save.recording
        if session.game.state == "lost" and not recording.mines_moved:
            return loss_summary(recording, (yield from judge_last(recording)))
        return summary((yield from review(recording)))
