"""Review: judges a game and puts it on the board."""

from minesweeper.app.coach.hints import Hints
from minesweeper.app.game.controller import Controller
from minesweeper.app.game.opener import GameOpener
from minesweeper.app.game.requests import known_game
from minesweeper.app.ports import Clock
from minesweeper.app.review.commentary import Commentary
from minesweeper.app.review.playback import Playback
from minesweeper.app.review.scene import ReviewScene
from minesweeper.app.runner import TaskRunner
from minesweeper.app.signals import Signal
from minesweeper.app.stage.marks import MarkLayer
from minesweeper.app.stage.messages import Messages
from minesweeper.app.stage.view import BoardView
from minesweeper.formats.save import Save
from minesweeper.rules.recording import Recording
from minesweeper.solver.review import Review, full_review
from minesweeper.text.review import review_given_up


class Reviewer:
    """A game from elsewhere is judged by `loading`, which moves on the board do not stop."""

    def __init__(
        self,
        controller: Controller,
        opener: GameOpener,
        view: BoardView,
        layer: MarkLayer,
        hints: Hints,
        runner: TaskRunner,
        messages: Messages,
        clock: Clock,
    ) -> None:
        self.playback: Playback | None = None
        self.loading = TaskRunner(clock, messages.refuse)
        self.opened: Signal[Playback] = Signal()
        self.closed: Signal[()] = Signal()
        self._controller = controller
        self._opener = opener
        self._view = view
        self._layer = layer
        self._hints = hints
        self._runner = runner
        self._messages = messages
        self._clock = clock
        view.leaving.connect(self._close)

    def review_match(self) -> None:
        if "review" in self._view.scene.status().enabled:
            save = self._controller.match.to_save()
            self._judge(self._runner, save, save.recording(), self._controller.match.id)

    def review_game(self, save: Save, recording: Recording, game_id: str = "") -> None:
        self._judge(self.loading, save, recording, game_id)

    def reopen(self, scene: ReviewScene) -> None:
        """To a review that was left at a stop."""
        self._open(scene).seek(scene.played)

    def try_again(self) -> None:
        if self.playback is not None:
            scene = self.playback.scene
            played = scene.played - 1 if scene.game.over else scene.played
            self._opener.open(known_game(scene.save.cut_after(played)))

    def _judge(self, runner: TaskRunner, save: Save, recording: Recording, game_id: str) -> None:
        def show(judged: Review) -> None:
            self._open(ReviewScene(save, judged, game_id))

        self.loading.drop_all()
        runner.start("review", full_review(recording), show)

    def _open(self, scene: ReviewScene) -> Playback:
        view, messages = self._view, self._messages
        messages.clear()
        view.show(scene)
        commentary = Commentary(scene, view, self._layer, self._hints, self._runner, messages)
        self.playback = playback = Playback(scene, view, commentary, messages, self._clock)
        self.opened.emit(playback)
        return playback

    def _close(self) -> None:
        if self.loading.busy:
            self.loading.drop_all()
            self._messages.warn(review_given_up())
        if self.playback is not None:
            self.playback.stop()
            self.playback = None
            self.closed.emit()
