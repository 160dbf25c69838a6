"""The ways in which the solver declines to answer."""

from minesweeper.base.errors import InputError
from minesweeper.base.problems import Problem


class ImpossibleError(InputError):
    """A position that no layout fits. `clue` cannot hold, or is None if the total cannot."""

    def __init__(self, problem: Problem, clue: int | None, **blanks: int) -> None:
        super().__init__(problem, **blanks)
        self.clue = clue


class TooHardError(InputError):
    def __init__(self) -> None:
        super().__init__("too-hard")


class TooDenseError(InputError):
    """A failure to find a no-guess layout of the grade that was asked for."""
