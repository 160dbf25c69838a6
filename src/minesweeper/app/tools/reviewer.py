"""Review: judges a game and puts it on the board."""

from minesweeper.app.board.view import BoardView
from minesweeper.app.messages import Messages
from minesweeper.app.play import beginnings
from minesweeper.app.play.controller import Controller
from minesweeper.app.play.navigation import Navigation
from minesweeper.app.ports import Clock
from minesweeper.app.runner import TaskRunner
from minesweeper.app.signals import Signal
from minesweeper.app.tools.hints import Hints
from minesweeper.app.tools.layers import MarkLayer
from minesweeper.app.tools.playback import Playback
from minesweeper.app.tools.review_scene import ReviewScene
from minesweeper.formats.save import Save
from minesweeper.rules.recording import Recording
from minesweeper.solver.answers import Proof
from minesweeper.solver.hint import missed_proof
from minesweeper.solver.review import Judgement, Review, review


class Reviewer:
    def __init__(
        self,
        controller: Controller,
        navigation: Navigation,
        view: BoardView,
        layer: MarkLayer,
        hints: Hints,
        runner: TaskRunner,
        messages: Messages,
        clock: Clock,
    ) -> None:
        self.playback: Playback | None = None
        self.opened: Signal[Playback] = Signal()
        self.closed: Signal[()] = Signal()
        self._controller = controller
        self._navigation = navigation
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
            self.review_game(save, save.recording())

    def review_game(self, save: Save, recording: Recording) -> None:
        self._runner.start("review", review(recording), lambda judged: self._open(save, judged))

    def try_again(self) -> None:
        if self.playback is not None:
            scene = self.playback.scene
            played = scene.played - 1 if scene.game.over else scene.played
            self._navigation.open(beginnings.from_move(scene.save, played))

    def _open(self, save: Save, judged: Review) -> None:
        scene = ReviewScene(save, judged)
        self._messages.clear()
        self._view.show(scene)
        self.playback = Playback(
            scene, self._view, self._layer, self._messages, self._clock, self._explain
        )
        self.opened.emit(self.playback)

    def _close(self) -> None:
        if self.playback is not None:
            self.playback.stop()
            self.playback = None
            self.closed.emit()

    def _explain(self, guess: Judgement, lead: str) -> None:
        position = self._view.scene.game.position()

        def show(proof: Proof | None) -> None:
            if proof is not None:
                self._hints.explain(lead, position, proof)

        self._runner.start("proof", missed_proof(position, guess.targets, guess.safe), show)
