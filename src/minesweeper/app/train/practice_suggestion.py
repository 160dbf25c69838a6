"""Suggests, on the result card, the spot of a game that is most worth practising."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.review.result_card import ResultCard
from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.app.train.puzzles import Puzzles
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.rules.recording import Recording
from minesweeper.solver.moments import Moment, spots_by_usefulness
from minesweeper.solver.puzzles import puzzle_at, solve
from minesweeper.text import train as words

_SPOTS_TRIED = 3


class PracticeSuggestion:
    def __init__(
        self, stage: Stage, controller: Controller, card: ResultCard, puzzles: Puzzles
    ) -> None:
        self.changed: Signal[()] = Signal()
        self._stage = stage
        self._controller = controller
        self._puzzles = puzzles
        self._spot: Moment | None = None
        card.studied.connect(self._look_for_spot)
        for signal in (controller.started, controller.undid):
            signal.connect(lambda _: self._show(None))

    @property
    def text(self) -> str:
        return "" if self._spot is None else words.practice_suggestion(self._spot)

    def find_it(self) -> None:
        """Turn the suggested spot into a puzzle."""
        match, spot = self._controller.match, self._spot
        if spot is not None:
            self._puzzles.begin_at_move(
                match.id, spot.topic, match.to_save().recording(), spot.index
            )

    def _look_for_spot(self, moments: list[Moment]) -> None:
        if self._spot is None:
            recording = self._controller.match.to_save().recording()
            self._stage.runner.start("verdict", _most_useful_spot(recording, moments), self._show)

    def _show(self, spot: Moment | None) -> None:
        self._spot = spot
        self.changed.emit()


def _most_useful_spot(recording: Recording, moments: list[Moment]) -> Task[Moment | None]:
    """Return the first of the most useful spots that makes a puzzle."""
    for spot in spots_by_usefulness(moments)[:_SPOTS_TRIED]:
        try:
            yield from solve((yield from puzzle_at(recording, spot.index)))
        except InputError:
            continue
        return spot
    return None
