"""The ways in which the solver declines to answer."""

from __future__ import annotations

from minesweeper.base.errors import InputError


class ImpossibleError(InputError):
    """No layout fits the position. `clue` is one that cannot hold, or None if it is the total."""

    def __init__(self, text: str, clue: int | None = None) -> None:
        super().__init__(text)
        self.clue = clue


class TooHardError(InputError):
    def __init__(self) -> None:
        super().__init__("This position is too hard to work out exactly.")


class TooDenseError(InputError):
    """No no-guess layout was found. `fewer` is a mine count that is likelier to work."""

    def __init__(self, text: str, fewer: int) -> None:
        super().__init__(text)
        self.fewer = fewer
