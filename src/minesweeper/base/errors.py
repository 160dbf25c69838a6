"""The one kind of error that a player is meant to hear of."""

from minesweeper.base.problems import Problem


class InputError(Exception):
    """What was asked for cannot be done. `text.refusals` has each problem's sentence."""

    def __init__(self, problem: Problem, **blanks: int | str) -> None:
        super().__init__(problem, blanks)
        self.problem = problem
        self.blanks = blanks  # What that sentence names.
