"""The exact chance of a mine in every hidden cell, the mine total included.

All counting is in whole numbers; only the last division is a float.
"""

from __future__ import annotations

from typing import TypeAlias

from minesweeper.base.tasks import Task
from minesweeper.rules.position import Position
from minesweeper.solver.counting import Budget, Tally
from minesweeper.solver.deduction import MAX_ROUNDS, MINED, OPEN, SAFE, UNKNOWN, Deduction, read
from minesweeper.solver.errors import ImpossibleError
from minesweeper.solver.groups import split

Cache: TypeAlias = dict[str, Tally]

_NEARLY_CERTAIN = 1e-15


class Odds:
    """`chances[cell]` is None where open, and 0 or 1 only if that is certain."""

    def __init__(
        self, deduction: Deduction, tallies: list[Tally], broken: int | None, cache: Cache
    ) -> None:
        self.deduction = deduction
        self.tallies = tallies
        self.cache = cache  # Pass it to `weigh` for a position that differs little from this.
        self.chances: list[float | None] = []
        self.lowest = 1.0
        self.broken = broken  # A clue that cannot hold.
        self.outside = deduction.unknown_count()  # Unknown cells that touch no clue.
        self.spare = deduction.mines_left()  # Mines beyond the fewest that the groups can hold.
        self.spread = 0  # How many more than that the groups can hold.
        for tally in tallies:
            self.outside -= tally.cell_count
            self.spare -= tally.fewest
            self.spread += len(tally.ways) - 1
        self._box_chances: list[float] = []
        self._outside_chance = 1.0
        # Layouts in all: `_ways / _unit` times the ways to put `_anchor` mines outside.
        self._ways = 0
        self._unit = 1
        self._anchor = min(self.spare, self.outside)

    @property
    def possible(self) -> bool:
        return self._ways != 0

    def chance(self, cell: int) -> float:
        return self.chances[cell] or 0.0

    def safe_cells(self) -> list[int]:
        if self.lowest > 0:
            return []
        chances = self.chances
        return [c for c in range(len(chances)) if chances[c] is not None and chances[c] == 0]

    def share_of(self, whole: Odds) -> float:
        """The chance that what was supposed for these odds is true, given only `whole`."""
        part = self._ways * whole._unit
        total = whole._ways * self._unit
        for above, below in (
            (self.outside, whole.outside),
            (whole._anchor, self._anchor),
            (whole.outside - whole._anchor, self.outside - self._anchor),
        ):
            for factor in range(below + 1, above + 1):
                part *= factor
            for factor in range(above + 1, below + 1):
                total *= factor
        return _chance(part, total)

    def weigh(self, budget: Budget) -> Task[None]:
        """Join the groups and the cells outside them under the mine total."""
        if not 0 <= self.spare <= self.spread + self.outside:
            return
        price = 1 + self.spread // 40
        # Backwards: `ahead[i][k]` ways remain from group i on, if k spare mines are used by then.
        ahead = [self._outside_weights()]
        for tally in self.tallies[::-1]:
            ahead.append(_slide(tally.ways, ahead[-1]))
            if budget.spend(len(ahead[-1]) * len(tally.ways) * price // 4):
                yield 0.8
        self._ways = ahead[-1][0]
        if self._ways == 0:
            return
        behind = [1]
        box_chances = self._box_chances
        for tally in self.tallies:
            ahead.pop()
            weights = _slide(behind, ahead[-1])
            for index in range(len(tally.boxes)):
                mines = _dot(tally.box_mines[index], weights)
                box_chances.append(_chance(mines, self._ways * len(tally.boxes[index].cells)))
            behind = _multiply(behind, tally.ways)
            if budget.spend(len(behind) * len(tally.ways) * price // 2):
                yield 0.9
        outside = [behind[used] * (self.spare - used) for used in range(len(behind))]
        if self.outside > 0:
            self._outside_chance = _chance(_dot(outside, ahead[0]), self._ways * self.outside)
        proven = self.deduction.clear != self.deduction.opened
        self.lowest = 0.0 if proven else min([*self._box_chances, self._outside_chance])

    def _outside_weights(self) -> list[int]:
        """In proportion to C(outside, spare - k) for each k, without the vast common factor."""
        fewest = max(0, self.spare - self.spread)
        for mines in range(fewest + 1, self._anchor + 1):
            self._unit *= self.outside - mines + 1
        weights = [0] * (self.spread + 1)
        weight = self._unit
        for mines in range(self._anchor, fewest - 1, -1):
            weights[self.spare - mines] = weight
            weight = weight * mines // (self.outside - mines + 1)
        return weights

    def fill_in(self) -> None:
        """Set `chances`, which those who only need `lowest` can do without."""
        by_state = {UNKNOWN: self._outside_chance, MINED: 1.0, SAFE: 0.0, OPEN: None}
        chances = self.chances = [by_state[state] for state in self.deduction.states()]
        index = 0
        for tally in self.tallies:
            for box in tally.boxes:
                chance = self._box_chances[index]
                for cell in box.cells:
                    chances[cell] = chance
                index = index + 1


def find_odds(position: Position) -> Task[Odds]:
    """Raises ImpossibleError or TooHardError rather than estimate."""
    deduction = read(position)
    broken = deduction.broken_clue()
    odds = (yield from weigh(deduction, {})) if broken is None else Odds(deduction, [], broken, {})
    if not odds.possible:
        raise _impossible(position, odds)
    odds.fill_in()
    return odds


def weigh(deduction: Deduction, cache: Cache) -> Task[Odds]:
    """The odds for what is known, which may not be `possible`."""
    budget = Budget()
    while deduction.follow_single_clues() == MAX_ROUNDS:
        if budget.spend(MAX_ROUNDS * deduction.lanes.price):
            yield 0.1
    tallies = []
    broken = deduction.broken_clue()
    if broken is None:
        for group in split(deduction.constraints(), deduction.lanes.board.area):
            key = group.key()
            if key not in cache:
                tally = Tally(group)
                yield from tally.count(budget)
                if tally.broken is None:
                    yield from tally.share_out(budget)
                cache[key] = tally
            tally = cache[key]
            if tally.broken is not None:
                broken = tally.broken
                break
            tallies.append(tally)
    odds = Odds(deduction, tallies, broken, cache)
    if broken is None:
        yield from odds.weigh(budget)
    return odds


def _impossible(position: Position, odds: Odds) -> ImpossibleError:
    clue = odds.broken
    if clue is not None:
        row, column = position.board.locate(clue)
        number = position.shown[clue]
        return ImpossibleError(
            "clue-cannot-hold", clue, number=number, row=row + 1, column=column + 1
        )
    total = position.mine_count
    fewest = total - odds.spare
    if odds.spare < 0:
        return ImpossibleError("total-too-low", None, total=total, fewest=fewest)
    if odds.spare > odds.spread + odds.outside:
        return ImpossibleError(
            "total-too-high", None, total=total, most=fewest + odds.spread + odds.outside
        )
    return ImpossibleError("total-unreachable", None, total=total)


def _chance(part: int, whole: int) -> float:
    if part == 0:
        return 0.0
    if part == whole:
        return 1.0
    return min(max(part / whole, _NEARLY_CERTAIN), 1 - _NEARLY_CERTAIN)


def _dot(counts: list[int], weights: list[int], offset: int = 0) -> int:
    total = 0
    for count in counts:
        if count != 0:
            total = total + count * weights[offset]
        offset = offset + 1
    return total


def _slide(counts: list[int], weights: list[int]) -> list[int]:
    return [_dot(counts, weights, offset) for offset in range(len(weights) - len(counts) + 1)]


def _multiply(first: list[int], second: list[int]) -> list[int]:
    product = [0] * (len(first) + len(second) - 1)
    for shift in range(len(second)):
        factor = second[shift]
        index = shift
        for count in first:
            product[index] = product[index] + count * factor
            index = index + 1
    return product
