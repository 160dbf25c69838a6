"""The card at the end of a game: its figures, how they compare, and the verdict."""

from dataclasses import dataclass, replace

from minesweeper.app.game.controller import Controller
from minesweeper.app.history.history import History
from minesweeper.app.history.reviews import ReviewCache, is_studied
from minesweeper.app.history.summaries import own_summary
from minesweeper.app.history.usual import usual_game
from minesweeper.app.ports import Clock
from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.base.tasks import Task
from minesweeper.solver.moments import Moment
from minesweeper.solver.review import judge_last
from minesweeper.text import result as words
from minesweeper.text.verdicts import loss_summary, summary

_WAIT_MS = 40  # The end of the game is painted first.


@dataclass(frozen=True)
class Result:
    figures: list[tuple[str, str]]
    comparison: str = ""
    verdict: str = ""


class ResultCard:
    """Fills the card in as things become known, but only after the ripple, so as not to slow it."""

    def __init__(
        self,
        stage: Stage,
        controller: Controller,
        history: History,
        reviews: ReviewCache,
        clock: Clock,
    ) -> None:
        self.result = Result(words.figures(None))
        self.changed: Signal[()] = Signal()
        self.studied: Signal[list[Moment]] = Signal()  # After the verdict.
        self._controller = controller
        self._stage = stage
        self._history = history
        self._reviews = reviews
        self._timer = clock.timer(self._start)
        for signal in (controller.started, controller.undid):
            signal.connect(lambda _: self._show(Result(words.figures(None))))
        stage.changed.connect(self._fill_in_soon)
        stage.view.ripple_finished.connect(self._fill_in_soon)
        stage.view.orientation_changed.connect(self._fill_in_soon)  # A verdict may name a cell.
        self._fill_in_soon()

    def _is_ready_to_fill(self) -> bool:
        is_over = self._stage.scene.is_match and self._stage.scene.game.over
        return is_over and not self._stage.view.rippling

    def _fill_in_soon(self) -> None:
        if self._is_ready_to_fill():
            self._timer.set(_WAIT_MS)

    def _start(self) -> None:
        if self._is_ready_to_fill():
            self._stage.runner.start("verdict", self._fill_in(), self.studied.emit)

    def _fill_in(self) -> Task[list[Moment]]:
        """Show the figures, the comparison and the verdict in turn. Return the moves by skill."""
        match = self._controller.match
        save = match.to_save()
        if not self.result.comparison:
            game = yield from own_summary(match.id, save, 0)
            self._show(Result(words.figures(game)))
            yield from self._history.load()
            usual = usual_game(game, self._history.games())
            self._show(replace(self.result, comparison=words.comparison(game, usual)))
        recording = save.recording()
        if match.game.state == "lost" and not recording.mines_moved:
            last = yield from judge_last(recording)  # That is far quicker than the whole game.
            self._give_verdict(loss_summary(recording, last, self._stage.view.turned))
        else:
            self._give_verdict(summary((yield from self._reviews.review(recording))))
        return (yield from self._reviews.moments(recording)) if is_studied(recording) else []

    def _give_verdict(self, verdict: str) -> None:
        self._show(replace(self.result, verdict=verdict))
        self._stage.messages.add(verdict, on_card=True)

    def _show(self, result: Result) -> None:
        if result != self.result:
            self.result = result
            self.changed.emit()
