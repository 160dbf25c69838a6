"""Holds back the moves of a fair game until each has been ruled on."""

from collections.abc import Callable
from typing import TypeAlias

from minesweeper.app.runner import TaskRunner
from minesweeper.base.tasks import WAITING, Task
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.options import Fairness
from minesweeper.rules.position import Position
from minesweeper.solver.answers import Decision

_Rule: TypeAlias = Callable[[Position, Layout, list[int], Fairness, int], Task[Decision]]


class Referee:
    """A ruling mostly ends at once. Moves that are made during a longer one wait their turn."""

    def __init__(self, runner: TaskRunner, random_seed: Callable[[], int]) -> None:
        self.rule: _Rule | None = None  # The solver loads after the start, and then sets it.
        self._runner = runner
        self._random_seed = random_seed
        self._waiting: list[Callable[[], None]] = []

    @property
    def is_busy(self) -> bool:
        return self._runner.is_running("ruling")

    def decide(
        self, game: Game, targets: list[int], fairness: Fairness, play: Callable[[Decision], None]
    ) -> None:
        """Rule on a reveal of `targets`, have it played, and go on with the moves that wait."""

        def conclude(decision: Decision) -> None:
            waiting, self._waiting = self._waiting, []
            play(decision)
            for move in waiting:
                move()  # If it has to wait again, it comes back to `hold`.

        self._waiting = []  # Any that are left waited for a ruling that was dropped.
        self._runner.start("ruling", self._ruling(game, targets, fairness), conclude)

    def hold(self, move: Callable[[], None]) -> None:
        self._waiting.append(move)

    def drop(self) -> None:
        self._runner.drop("ruling")

    def _ruling(self, game: Game, targets: list[int], fairness: Fairness) -> Task[Decision]:
        while self.rule is None:
            yield WAITING
        seed = self._random_seed()
        return (yield from self.rule(game.position(), game.layout, targets, fairness, seed))
