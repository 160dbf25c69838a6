"""Tells the player at once when the match becomes assisted, and why."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.match import Match
from minesweeper.app.game.presenter import Presenter
from minesweeper.app.stage.stage import Stage
from minesweeper.text import play
from minesweeper.text.play import Assistance


class AssistedNotice:
    """Repeats the news whenever the match shows again, until a move is made in this tab."""

    def __init__(self, stage: Stage, controller: Controller, presenter: Presenter) -> None:
        self._stage = stage
        self._last_shown = controller.match
        self._news: Assistance | None = None
        self._note_reason(controller.match)
        controller.became_assisted.connect(self._note_reason)
        presenter.match_shown.connect(self._follow_match)
        for signal in (controller.moved, controller.left):
            signal.connect(lambda *_: self._forget())

    def _note_reason(self, match: Match) -> None:
        self._news = match.assisted_by
        self._tell()

    def _follow_match(self, match: Match) -> None:
        before, self._last_shown = self._last_shown, match
        if match.id == before.id and match.assisted and not before.assisted:
            self._news = match.assisted_by or "other-tab"
        self._tell()

    def _tell(self) -> None:
        if self._news is not None and self._stage.scene.is_match:
            self._stage.messages.note(play.became_assisted(self._news))

    def _forget(self) -> None:
        self._news = None
