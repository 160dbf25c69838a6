"""The ways in which the solver declines to answer."""

from minesweeper.base.errors import InputError
from minesweeper.base.problems import Problem


class ImpossibleError(InputError):
    """No layout fits the position. `clue` is one that cannot hold, or None if it is the total."""

    def __init__(self, problem: Problem, clue: int | None, **blanks: int) -> None:
        super().__init__(problem, **blanks)
        self.clue = clue


class TooHardError(InputError):
    def __init__(self) -> None:
        super().__init__("too-hard")


class TooDenseError(InputError):
    """No no-guess layout of that grade was found."""
