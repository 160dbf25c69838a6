"""What can be played instead, when no no-guess layout was found."""

from dataclasses import replace

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.next_game import NextGame
from minesweeper.app.runner import TaskRunner
from minesweeper.app.signals import Signal
from minesweeper.rules.layout import Seed
from minesweeper.rules.options import Options
from minesweeper.solver.deal import nearest_dealable
from minesweeper.solver.errors import TooDenseError


class TooDense:
    """Refuses at once, and makes an `offer` later if another board can be dealt on trial."""

    def __init__(self, controller: Controller, next_game: NextGame, runner: TaskRunner) -> None:
        self.offer: Options | None = None
        self.refused: Signal[TooDenseError] = Signal()
        self.offered: Signal[Options] = Signal()
        self._controller = controller
        self._next_game = next_game
        self._runner = runner
        self._cell = 0
        controller.too_dense.connect(self._look_for_offer)

    def take_offer(self) -> None:
        """Switch to the offered size and grade, and repeat the reveal that found no layout."""
        offer, options = self.offer, self._controller.match.options
        if offer is not None:
            if offer.size != options.size:
                self._next_game.change_before_deal(replace(options, size=offer.size))
            self._next_game.change_grade_this_once(offer.grade)
            self._controller.play("reveal", self._cell)

    def deal_ordinary(self) -> None:
        self._next_game.change_grade_this_once(None)
        self._controller.play("reveal", self._cell)

    def _look_for_offer(self, error: TooDenseError, seed: Seed, cell: int) -> None:
        self.offer, self._cell, match = None, cell, self._controller.match
        self.refused.emit(error)
        trials = nearest_dealable(match.options, match.game.board, seed.number, cell)
        self._runner.start("offer", trials, self._make_offer)

    def _make_offer(self, offer: Options | None) -> None:
        self.offer = offer
        if offer is not None:
            self.offered.emit(offer)
