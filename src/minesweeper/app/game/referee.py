"""Holds back the moves of a fair game until each has been ruled on."""

from collections.abc import Callable
from typing import TypeAlias

from minesweeper.app.runner import TaskRunner
from minesweeper.base.tasks import WAITING, Task
from minesweeper.rules.options import Fairness
from minesweeper.solver.rulings import Decision, Reveal

_Rule: TypeAlias = Callable[[Reveal, Fairness, int], Task[Decision]]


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

    def decide(self, reveal: Reveal, fairness: Fairness, play: Callable[[Decision], None]) -> None:
        """Rule on a reveal, have it played, and go on with the moves that wait."""

        def conclude(decision: Decision) -> None:
            waiting, self._waiting = self._waiting, []
            play(decision)
            for move in waiting:
                move()  # If it has to wait again, it comes back to `hold`.

        self._waiting = []  # Any that are left waited for a ruling that was dropped.
        self._runner.start("ruling", self._ruling(reveal, fairness), conclude)

    def hold(self, move: Callable[[], None]) -> None:
        self._waiting.append(move)

    def drop(self) -> None:
        self._runner.drop("ruling")

    def _ruling(self, reveal: Reveal, fairness: Fairness) -> Task[Decision]:
        while self.rule is None:
            yield WAITING
        return (yield from self.rule(reveal, fairness, self._random_seed()))
