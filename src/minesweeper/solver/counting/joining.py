"""Joins the tallies of separate groups, and the cells outside them all, under the mine total.

All counting is in whole numbers; only the last division is a float.
"""

from __future__ import annotations

from dataclasses import dataclass

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.tally import GroupTally

_NEARLY_CERTAIN = 1e-15


@dataclass(frozen=True)
class Room:
    """The space that is left for the remaining mines."""

    outside: int  # Unknown cells that touch no clue.
    spare: int  # Mines beyond the fewest that the groups can hold.
    spread: int  # How many more than the fewest the groups can hold.

    def step_cost(self) -> int:
        return 1 + self.spread // 40  # Long integers are slow.


@dataclass(frozen=True)
class LayoutCount:
    """A count of layouts that may be vast, kept as `ways / unit` times C(outside, mines)."""

    ways: int
    unit: int
    mines: int
    outside: int

    def as_integer(self, most: int) -> int | None:
        """Return the count itself, or None if it is above `most`."""
        ways, choices = self.ways, 1
        for chosen in range(min(self.mines, self.outside - self.mines)):
            choices = choices * (self.outside - chosen) // (chosen + 1)
            if ways * choices > most * self.unit:
                return None
        count = ways * choices // self.unit
        return count if count <= most else None

    def share_of(self, whole: LayoutCount) -> float:
        """Divide this count by `whole`, without working out either count in full."""
        part = self.ways * whole.unit
        total = whole.ways * self.unit
        for above, below in (  # The factorials of the two binomials, less what cancels.
            (self.outside, whole.outside),
            (whole.mines, self.mines),
            (whole.outside - whole.mines, self.outside - self.mines),
        ):
            for factor in range(below + 1, above + 1):
                part *= factor
            for factor in range(above + 1, below + 1):
                total *= factor
        return _chance(part, total)


@dataclass(frozen=True)
class JoinedOdds:
    layouts: LayoutCount
    box_chances: list[float]  # For the boxes of all the tallies in turn.
    outside_chance: float


def room_for(tallies: list[GroupTally], unknown_count: int, mines_left: int) -> Room:
    outside, spare, spread = unknown_count, mines_left, 0
    for tally in tallies:
        outside -= tally.cell_count
        spare -= tally.fewest
        spread += len(tally.ways) - 1
    return Room(outside, spare, spread)


def join_tallies(tallies: list[GroupTally], room: Room, budget: Budget) -> Task[JoinedOdds | None]:
    """Work out the chances under the mine total, or return None if no layout has that total."""
    if not 0 <= room.spare <= room.spread + room.outside:
        return None
    step_cost, most_outside = room.step_cost(), min(room.spare, room.outside)
    ahead = yield from _ways_ahead(tallies, room, budget)
    outside_weights, ways = ahead[0], ahead[-1][0]
    if ways == 0:
        return None
    behind = [1]  # Forwards: the ways for the groups so far, by the spare mines that they use.
    box_chances = []
    for tally in tallies:
        ahead.pop()
        weights = _sliding_dots(behind, ahead[-1])
        boxes = tally.group.boxes
        for index in range(len(boxes)):
            mines = _dot_product_at(tally.box_mines[index], weights, 0)
            box_chances.append(_chance(mines, ways * len(boxes[index].cells)))
        behind = _multiply_polynomials(behind, tally.ways)
        if budget.spend(len(behind) * len(tally.ways) * step_cost // 2):
            yield 0.9
    outside = [behind[used] * (room.spare - used) for used in range(len(behind))]
    outside_chance = 1.0
    if room.outside:
        outside_chance = _chance(_dot_product_at(outside, outside_weights, 0), ways * room.outside)
    unit = outside_weights[room.spare - most_outside]
    layouts = LayoutCount(ways, unit, most_outside, room.outside)
    return JoinedOdds(layouts, box_chances, outside_chance)


def draw_mine_counts(
    tallies: list[GroupTally], room: Room, rng: Rng, budget: Budget
) -> Task[list[int]]:
    """Draw how many mines each group holds, each choice as often as the layouts have it."""
    ahead = yield from _ways_ahead(tallies, room, budget)
    counts, used = [], 0
    for tally in tallies:
        ahead.pop()
        weights = [ways * ahead[-1][used + more] for more, ways in enumerate(tally.ways)]
        more = rng.weighted_index(weights) if len(weights) > 1 else 0
        counts.append(tally.fewest + more)
        used += more
        yield 0.9
    return counts


def _ways_ahead(tallies: list[GroupTally], room: Room, budget: Budget) -> Task[list[list[int]]]:
    """Count backwards: item i has the ways for the last i groups and the cells outside.

    Each item is a list, by how many spare mines the groups before those have used.
    """
    ahead, step_cost = [_outside_weights(room, min(room.spare, room.outside))], room.step_cost()
    for tally in tallies[::-1]:
        ahead.append(_sliding_dots(tally.ways, ahead[-1]))
        if budget.spend(len(ahead[-1]) * len(tally.ways) * step_cost // 4):
            yield 0.8
    return ahead


def _outside_weights(room: Room, most_outside: int) -> list[int]:
    """Weigh each number k of spare mines in the groups by the ways to lay the rest outside.

    That is C(outside, spare - k), less a vast common factor. Up to `most_outside` lie outside.
    """
    outside, spare = room.outside, room.spare
    fewest = max(0, spare - room.spread)
    weight = 1
    for mines in range(fewest + 1, most_outside + 1):
        weight *= outside - mines + 1
    weights = [0] * (room.spread + 1)
    for mines in range(most_outside, fewest - 1, -1):
        weights[spare - mines] = weight
        weight = weight * mines // (outside - mines + 1)
    return weights


def _chance(part: int, whole: int) -> float:
    """Divide, so that only a certainty comes out as exactly 0 or 1."""
    if part == 0:
        return 0.0
    if part == whole:
        return 1.0
    return min(max(part / whole, _NEARLY_CERTAIN), 1 - _NEARLY_CERTAIN)


def _sliding_dots(counts: list[int], weights: list[int]) -> list[int]:
    """Return the dot product of `counts` with each stretch of `weights` that is as long."""
    return [
        _dot_product_at(counts, weights, offset) for offset in range(len(weights) - len(counts) + 1)
    ]


# A profile of the odds names these two, so they do without `zip`, `enumerate` and `+=`.


def _dot_product_at(counts: list[int], weights: list[int], offset: int) -> int:
    total = 0
    for count in counts:
        if count != 0:
            total = total + count * weights[offset]
        offset = offset + 1
    return total


def _multiply_polynomials(first: list[int], second: list[int]) -> list[int]:
    product = [0] * (len(first) + len(second) - 1)
    for shift in range(len(second)):
        factor = second[shift]
        index = shift
        for count in first:
            product[index] = product[index] + count * factor
            index = index + 1
    return product
