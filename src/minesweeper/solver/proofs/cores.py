"""Finds a core: a few clues that together settle a cell, where one or two at a time do not."""

from minesweeper.base.tasks import Task
from minesweeper.solver.answers import Finding
from minesweeper.solver.constraint import Constraint
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.groups import find_groups
from minesweeper.solver.counting.tally import possible_mine_counts


class CoreSearch:
    """A search for cores, under one budget, among constraints with known mines counted off."""

    def __init__(self, constraints: list[Constraint], area: int, finding: Finding) -> None:
        self._constraints = constraints
        self._area = area
        self._supposed = 1 if finding == "safe" else 0  # The opposite of what is to be shown.
        self._budget = Budget()
        self._counts_by_group: dict[str, list[int]] = {}

    def gather_around(self, cell: int) -> Task[list[Constraint]]:
        """Gather the constraints around a cell, ring by ring, until they settle it."""
        near: list[Constraint] = []
        far = self._constraints
        reached = {cell}
        while (yield from self.counts_if_opposite(cell, near)):
            ring = [constraint for constraint in far if not reached.isdisjoint(constraint.cells)]
            far = [constraint for constraint in far if reached.isdisjoint(constraint.cells)]
            near += ring
            for constraint in ring:
                reached.update(constraint.cells)
            if self._budget.spend(len(far) // 4):
                yield 0.95
        return near

    def shrink(
        self, cell: int, core: list[Constraint], total: tuple[int, int] | None = None
    ) -> Task[list[Constraint]]:
        """Drop every constraint that the proof can do without, the last first.

        `total` is how many mines are left, and how many cells are unknown.
        """
        for constraint in core[::-1]:
            fewer = [other for other in core if other is not constraint]
            counts = yield from self.counts_if_opposite(cell, fewer)
            if total is not None:
                mines, unknown = total
                outside = unknown - len({cell, *cells_of(fewer)})
                counts = [count for count in counts if mines - outside <= count <= mines]
            if not counts:
                core = fewer
        return core

    def counts_if_opposite(self, cell: int, constraints: list[Constraint]) -> Task[list[int]]:
        """List how many mines `cell` and these constraints could hold, were the finding wrong."""
        counts, budget = {0}, self._budget
        supposition = Constraint(cell, [cell], self._supposed)
        for group in (yield from find_groups([*constraints, supposition], self._area, budget)):
            key = group.key()
            if key not in self._counts_by_group:
                self._counts_by_group[key] = yield from possible_mine_counts(group, budget)
            here = self._counts_by_group[key]
            counts = {count + more for count in counts for more in here}
            if budget.spend(len(group.constraints) + len(counts) // 4):
                yield 0.95
        if budget.spend(self._area // 100):
            yield 0.95
        return sorted(counts)


def cells_of(constraints: list[Constraint]) -> set[int]:
    return {cell for constraint in constraints for cell in constraint.cells}
