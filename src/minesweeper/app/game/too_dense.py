"""What can be played instead, when no no-guess layout was found."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.navigation import Navigation
from minesweeper.app.ports import Clock
from minesweeper.app.runner import TaskRunner
from minesweeper.app.signals import Signal
from minesweeper.rules.layout import Seed
from minesweeper.rules.options import Options
from minesweeper.solver.deal import next_best
from minesweeper.solver.errors import TooDenseError


class TooDense:
    """The refusal comes at once. An `offer` may follow, when it has been dealt on trial."""

    def __init__(
        self, controller: Controller, navigation: Navigation, runner: TaskRunner, clock: Clock
    ) -> None:
        self.offer: Options | None = None
        self.refused: Signal[TooDenseError] = Signal()
        self.offered: Signal[Options] = Signal()
        self._controller = controller
        self._navigation = navigation
        self._runner = runner
        self._now = clock.now
        self._cell = 0
        controller.too_dense.connect(self._look_for_offer)

    def take_offer(self) -> None:
        offer, navigation = self.offer, self._navigation
        if offer is not None:
            navigation.change_size_before_deal(offer.size)
            navigation.change_grade_for_this_game(offer.grade)
            self._controller.play("reveal", self._cell)

    def deal_ordinary(self) -> None:
        self._navigation.change_grade_for_this_game(None)
        self._controller.play("reveal", self._cell)

    def _look_for_offer(self, error: TooDenseError, seed: Seed, cell: int) -> None:
        self.offer, self._cell, match = None, cell, self._controller.match
        self.refused.emit(error)
        trials = next_best(match.options, match.game.board, seed.number, cell, self._now)
        self._runner.start("offer", trials, self._make_offer)

    def _make_offer(self, offer: Options | None) -> None:
        self.offer = offer
        if offer is not None:
            self.offered.emit(offer)
