"""Finds few clues that together rule out a mine in some cell, where no chain does."""

from minesweeper.base.tasks import Task
from minesweeper.solver.constraint import Constraint
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.groups import split
from minesweeper.solver.counting.tally import Tally, mine_counts, tally

_TARGETS_TO_GROW = 5
_TARGETS_TO_SHRINK = 2


class CoreSearch:
    """One search, under one budget, among constraints that have proven mines counted off."""

    def __init__(self, constraints: list[Constraint], area: int) -> None:
        self._constraints = constraints
        self._area = area
        self._budget = Budget()
        self._counts_by_group: dict[str, list[int]] = {}

    def smallest_group(self) -> Task[tuple[int, list[Constraint]] | None]:
        """A cell that clues prove safe without the mine total, and as few of them as we find."""
        options: list[tuple[int, list[Constraint]]] = []
        for group in split(self._constraints, self._area):
            counted = yield from tally(group, self._budget)
            box_mines = counted.box_mines if isinstance(counted, Tally) else []
            for index, mines in enumerate(box_mines):
                if len(options) < _TARGETS_TO_GROW and not any(mines):
                    cell = group.boxes[index].cells[0]
                    nearby = yield from self._grow(cell, group.constraints)
                    options.append((cell, nearby))
        options.sort(key=lambda option: len(option[1]))
        best = None
        for cell, nearby in options[:_TARGETS_TO_SHRINK]:
            core = yield from self._shrink(cell, nearby, None)
            if best is None or len(core) < len(best[1]):
                best = (cell, core)
        return best

    def group_with_total(self, cell: int, mines: int, unknown: int) -> Task[list[Constraint]]:
        """Few clues that prove the cell safe, given that `unknown` cells hold `mines` mines."""
        return (yield from self._shrink(cell, self._constraints, (mines, unknown)))

    def counts_with_mine(self, cell: int, constraints: list[Constraint]) -> Task[list[int]]:
        """How many mines these constraints' cells and `cell` can hold, if `cell` is one."""
        counts = {0}
        for group in split([*constraints, Constraint(cell, [cell], 1)], self._area):
            key = group.key()
            if key not in self._counts_by_group:
                self._counts_by_group[key] = yield from mine_counts(group, self._budget)
            here = self._counts_by_group[key]
            counts = {count + more for count in counts for more in here}
        if self._budget.spend(len(constraints) + self._area // 100):
            yield 0.95
        return sorted(counts)

    def _grow(self, cell: int, constraints: list[Constraint]) -> Task[list[Constraint]]:
        """The constraints nearest the cell, ring by ring, until they prove it safe."""
        near: list[Constraint] = []
        far = constraints
        reached = {cell}
        while True:
            ring = [constraint for constraint in far if not reached.isdisjoint(constraint.cells)]
            far = [constraint for constraint in far if reached.isdisjoint(constraint.cells)]
            near += ring
            if not (yield from self.counts_with_mine(cell, near)):
                return near
            for constraint in ring:
                reached.update(constraint.cells)

    def _shrink(
        self, cell: int, core: list[Constraint], total: tuple[int, int] | None
    ) -> Task[list[Constraint]]:
        """Drop every constraint that the proof can do without, the last first."""
        for constraint in core[::-1]:
            fewer = [other for other in core if other is not constraint]
            counts = yield from self.counts_with_mine(cell, fewer)
            if total is not None:
                mines, unknown = total
                outside = unknown - len(cells_of(fewer, cell))
                counts = [count for count in counts if mines - outside <= count <= mines]
            if not counts:
                core = fewer
        return core


def cells_of(constraints: list[Constraint], also: int) -> set[int]:
    return {also, *[cell for constraint in constraints for cell in constraint.cells]}
