"""How a player's later games differ from the earlier ones, cause by cause."""

from dataclasses import dataclass

from minesweeper.coaching.causes import CAUSES_OF, Cause, Goal
from minesweeper.coaching.costs import GameCosts
from minesweeper.coaching.estimate import Estimate
from minesweeper.coaching.totals import total_of

FEWEST_TO_COMPARE = 5  # Games on either side.
# Of six causes, chance moves one beyond the usual margin too often. This much wider, it is as rare.
_WIDER = 1.35


@dataclass(frozen=True)
class Change:
    earlier: Estimate
    later: Estimate

    @property
    def amount(self) -> float:
        return self.later.value - self.earlier.value

    @property
    def is_clear(self) -> bool:
        return self.later.minus(self.earlier).is_clear


def change_of(earlier: list[GameCosts], later: list[GameCosts], cause: Cause) -> Change:
    return Change(total_of(earlier, cause), total_of(later, cause))


def changes_by_cause(
    earlier: list[GameCosts], later: list[GameCosts], goal: Goal
) -> dict[Cause, Change]:
    """Compare the causes that bear on a goal. With too few games, there is nothing to compare."""
    if min(len(earlier), len(later)) < FEWEST_TO_COMPARE:
        return {}
    return {
        cause: Change(
            total_of(earlier, cause).widened(_WIDER), total_of(later, cause).widened(_WIDER)
        )
        for cause in CAUSES_OF[goal]
    }


def main_cause(changes: dict[Cause, Change], direction: float = 0) -> Cause | None:
    """Name the cause with the largest clear change: of that sign, if `direction` is not 0."""
    clear = [c for c in changes if changes[c].is_clear and changes[c].amount * direction >= 0]
    return max(clear, key=lambda cause: abs(changes[cause].amount)) if clear else None
