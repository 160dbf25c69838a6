"""Pauses the match while any dialog lies over it."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.match import Match
from minesweeper.app.stage.stage import Stage


class DialogPause:
    """Resumes when the last dialog closes, unless the match was paused beforehand."""

    def __init__(self, stage: Stage, controller: Controller) -> None:
        self._stage = stage
        self._controller = controller
        self._open: set[object] = set()
        self._paused: Match | None = None
        controller.started.connect(lambda _: self._pause())  # Another tab may have made a move.

    def set_open(self, dialog: object, is_open: bool) -> None:
        self._open = self._open | {dialog} if is_open else self._open - {dialog}
        if self._open:
            self._pause()
            return
        paused, self._paused = self._paused, None
        if paused is self._controller.match and self._stage.scene.is_match:
            self._controller.resume()

    def _pause(self) -> None:
        if self._open and self._controller.match.running:
            self._paused = self._controller.match
            self._controller.pause("away")
