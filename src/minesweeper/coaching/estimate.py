"""A mean over games, with how far chance may have moved it."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Estimate:
    value: float
    margin: float  # The truth lies within this of the value, about 19 times in 20.

    def times(self, factor: float) -> Estimate:
        return Estimate(self.value * factor, self.margin * factor)

    def widened(self, factor: float) -> Estimate:
        return Estimate(self.value, self.margin * factor)

    def minus(self, other: Estimate) -> Estimate:
        """Subtract an estimate that comes from other games."""
        return Estimate(self.value - other.value, (self.margin**2 + other.margin**2) ** 0.5)

    @property
    def is_clear(self) -> bool:
        """Tell whether it differs from 0 by more than chance."""
        return abs(self.value) > self.margin


def mean_of(values: list[float]) -> Estimate:
    """Estimate the mean from at least one value. A single value has no margin."""
    count = len(values)
    mean = sum(values) / count
    variance = sum([(value - mean) ** 2 for value in values]) / max(count - 1, 1)
    students_t = 2 + 4 / count  # From five values up, a little above the table's figure.
    return Estimate(mean, students_t * (variance / count) ** 0.5)


def per_board(amounts: list[float], solved: list[int], bbbv: list[int]) -> Estimate:
    """Estimate what a whole board takes, from games that may have solved only a part of theirs.

    Each list has an item for each game. If all of them were won, this is the plain mean.
    """
    if sum(solved) == 0:
        return Estimate(0, 0)
    rate, factor = sum(amounts) / sum(solved), sum(bbbv) / sum(solved)
    # Each game counts as its whole board at the common rate, and as far as it departs from that.
    games = range(len(amounts))
    return mean_of([rate * bbbv[i] + factor * (amounts[i] - rate * solved[i]) for i in games])
