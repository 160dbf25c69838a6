"""Review: judges a game and puts it on the board."""

from minesweeper.app.coach.hints import Hints
from minesweeper.app.game.controller import Controller
from minesweeper.app.history.reviews import ReviewCache
from minesweeper.app.ports import Clock
from minesweeper.app.review.commentary import Commentary
from minesweeper.app.review.playback import Playback
from minesweeper.app.review.scene import ReviewScene
from minesweeper.app.runner import TaskRunner
from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.formats.save import Save
from minesweeper.rules.recording import Recording
from minesweeper.solver.review import Review, with_zini
from minesweeper.text.review import review_given_up


class Reviewer:
    def __init__(
        self, stage: Stage, controller: Controller, hints: Hints, reviews: ReviewCache, clock: Clock
    ) -> None:
        self.playback: Playback | None = None
        # It judges games from elsewhere, and goes on when the player moves on the board.
        self.loading = TaskRunner(clock, stage.messages.refuse)
        self.opened: Signal[Playback] = Signal()
        self.closed: Signal[()] = Signal()
        self._stage = stage
        self._controller = controller
        self._hints = hints
        self._reviews = reviews
        self._clock = clock
        stage.leaving.connect(self._close)

    def review_match(self) -> None:
        if self._stage.can_use("review"):
            save = self._controller.match.to_save()
            self._judge(self._stage.runner, save, save.recording(), self._controller.match.id)

    def review_game(self, save: Save, recording: Recording, game_id: str = "") -> None:
        self._judge(self.loading, save, recording, game_id)

    def _judge(self, runner: TaskRunner, save: Save, recording: Recording, game_id: str) -> None:
        """Judge a game on `runner`, in place of any that is loading, and then open its review."""

        def show(judged: Review) -> None:
            self._open(ReviewScene(save, judged, game_id, self._reopen))

        self.loading.drop_all()
        runner.start("review", with_zini(self._reviews.review(recording)), show)

    def _open(self, scene: ReviewScene) -> Playback:
        stage = self._stage
        stage.messages.clear()
        stage.show(scene)
        self.playback = Playback(stage, scene, Commentary(stage, scene, self._hints), self._clock)
        self.opened.emit(self.playback)
        return self.playback

    def _reopen(self, scene: ReviewScene) -> None:
        self._open(scene).seek(scene.played)

    def _close(self) -> None:
        if self.loading.busy:
            self.loading.drop_all()
            self._stage.messages.warn(review_given_up())
        if self.playback is not None:
            self.playback.stop()
            self.playback = None
            self.closed.emit()
