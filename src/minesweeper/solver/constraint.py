"""What one clue says of the cells that are still unknown."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Constraint:
    """The statement that exactly `need` of `cells` are mines."""

    clue: int
    cells: list[int]
    need: int
