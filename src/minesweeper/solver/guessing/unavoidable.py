"""Finds unavoidable groups: undecided cells that no number outside them can ever settle.

Suppose a mine on one cell. The cells whose odds then change are tied to it, and so is any neighbour
whose number is then expected to be another, since that number would tell something of the cell.
Follow all the ties. If they stay among undecided cells, those always hold the same number of mines,
and nothing outside can tell their layouts apart. If the ties also lead back from each of them, no
smaller group inside is so.
"""

from dataclasses import dataclass

from minesweeper.base.tasks import Task, parts_of
from minesweeper.solver.answers import GroupName, UnavoidableGroup
from minesweeper.solver.counting.weighing import Weighing

MAX_GROUP = 32  # Cells. Each costs a count of the layouts.
_ROUNDING = 1e-12
_CELLS_PER_SLICE = 200


@dataclass(frozen=True)
class _Effect:
    """What would follow from a mine on one cell."""

    chances: dict[int, float]  # Those that would change, as they would be.
    tellers: list[int]  # The neighbours whose numbers would tell of it, be they mines or not.


class GroupFinder:
    def __init__(self, weighing: Weighing) -> None:
        self._weighing = weighing
        self._board = weighing.knowledge.board
        self._chances = weighing.chances()
        self._effects: dict[int, _Effect | None] = {}
        outside = weighing.outside_cells()[: MAX_GROUP + 1]  # The rest have the same odds.
        self._compared = weighing.frontier_cells() + outside
        self._most = MAX_GROUP
        if weighing.lowest > 0 and weighing.layout_count(2) is None:
            # Where no cell is safe, there is no point in naming all that is left as a group.
            undecided = [cell for cell in self._compared if self._chances[cell] != 1]
            self._most = min(MAX_GROUP, len(undecided) - 1)

    def group_of(self, cell: int) -> Task[UnavoidableGroup | None]:
        """Return the unavoidable group that an undecided cell lies in, if there is one."""
        ties = (yield from self._ties_from(cell)) if cell in self._compared else None
        if ties is None or not _all_lead_to(cell, ties):
            return None
        return self._described(sorted(ties))

    def groups_of(self, cells: list[int]) -> Task[list[UnavoidableGroup]]:
        """Return the groups that these undecided cells lie in, or none unless all of them do."""
        groups = []
        for cell in cells:
            group = yield from self.group_of(cell)
            if group is None:
                return []
            if group not in groups:
                groups.append(group)
        return groups

    def two_way_groups(self, most: int) -> Task[list[UnavoidableGroup]]:
        """Return up to `most` groups that have just two layouts."""
        groups: list[UnavoidableGroup] = []
        found: set[int] = set()
        for cells in parts_of(sorted(self._weighing.fifty_fifty_cells()), _CELLS_PER_SLICE):
            for cell in cells:
                if len(groups) < most and cell not in found and self._may_be_two_way(cell):
                    is_two_way = yield from self._decides_its_ties(cell)
                    group = (yield from self.group_of(cell)) if is_two_way else None
                    if group is not None and group.one_of_two_layouts:
                        groups.append(group)
                        found.update(group.cells)
            yield 0.9
        return groups

    def _may_be_two_way(self, cell: int) -> bool:
        """Rule out a cell at 50% if some number would count it without another such cell."""
        chances, neighbours = self._chances, self._board.neighbours
        witnesses = [other for other in neighbours(cell) if chances[other] not in (0.5, 1)]
        return all([chances[c] for c in neighbours(other)].count(0.5) > 1 for other in witnesses)

    def _decides_its_ties(self, cell: int) -> Task[bool]:
        """Tell whether a mine on this cell would settle all that it is tied to."""
        effect = yield from self._effect_of(cell)
        return effect is not None and all(
            effect.chances.get(other) in (0, 1) for other in self._tied_by(effect)
        )

    def _ties_from(self, first: int) -> Task[dict[int, list[int]] | None]:
        """Follow the ties from a cell. Return None if they reach a safe cell, or too many."""
        ties: dict[int, list[int]] = {}
        reached, waiting = {first}, [first]
        while waiting:
            cell = waiting.pop()
            effect = yield from self._effect_of(cell)
            if effect is None:
                return None
            ties[cell] = self._tied_by(effect)
            new = [other for other in ties[cell] if other not in reached]
            reached.update(new)
            if len(reached) > self._most or not all(self._chances[other] for other in new):
                return None
            # A cell beside a safe one is the likeliest to end the search, so it goes first.
            waiting = sorted(waiting + new, key=self._is_beside_safe_cell)
        return ties

    def _tied_by(self, effect: _Effect) -> list[int]:
        tellers = [cell for cell in effect.tellers if self._chances[cell] != 1]
        return sorted({*effect.chances, *tellers})

    def _is_beside_safe_cell(self, cell: int) -> bool:
        return 0 in [self._chances[other] for other in self._board.neighbours(cell)]

    def _effect_of(self, cell: int) -> Task[_Effect | None]:
        """Return what a mine on an undecided cell would change, or None if that is too much."""
        if cell not in self._effects:
            after = yield from self._weighing.supposing([], [cell])
            yield 0.9
            self._effects[cell] = None if after is None else self._effect_in(after, cell)
        return self._effects[cell]

    def _effect_in(self, after: Weighing, cell: int) -> _Effect | None:
        before, neighbours = self._weighing, self._board.neighbours
        changed = {}
        for other in self._compared:
            if abs(after.chance(other) - before.chance(other)) > _ROUNDING:
                changed[other] = after.chance(other)
                if len(changed) > self._most:
                    return None

        def change_of_number(centre: int) -> float:
            return sum([changed[c] - before.chance(c) for c in neighbours(centre) if c in changed])

        tellers = [other for other in neighbours(cell) if abs(change_of_number(other)) > _ROUNDING]
        return _Effect(changed, tellers) if cell in changed else None

    def _described(self, cells: list[int]) -> UnavoidableGroup:
        chances = [self._weighing.chance(cell) for cell in cells]
        effects = [effect for effect in [self._effects[cell] for cell in cells] if effect]
        settled = [effects[0].chances.get(cell) for cell in cells]
        is_two_way = set(chances) == {0.5} and all(chance in (0, 1) for chance in settled)
        one_of_two_layouts = [
            cell for index, cell in enumerate(cells) if is_two_way and settled[index] == 1
        ]
        around = {other for cell in cells for other in self._board.neighbours(cell)}
        tellers = {teller for effect in effects for teller in effect.tellers}
        return UnavoidableGroup(
            self._name_of(cells) if is_two_way else "pocket",
            tuple(cells),
            mine_count=round(sum(chances)),
            lowest=min(chances),
            one_of_two_layouts=tuple(one_of_two_layouts),
            clues=tuple(sorted([cell for cell in around if self._chances[cell] is None])),
            walls=tuple(sorted([cell for cell in tellers if self._chances[cell] == 1])),
        )

    def _name_of(self, cells: list[int]) -> GroupName:
        """Name a group that has two layouts."""
        if len(cells) == 2:
            return "coin toss"
        all_touch = all(set(cells) <= {cell, *self._board.neighbours(cell)} for cell in cells)
        return "2x2 box" if len(cells) == 4 and all_touch else "linked pairs"


def _all_lead_to(target: int, ties: dict[int, list[int]]) -> bool:
    leading = [target]
    for cell in leading:  # The list grows on the way.
        leading += [other for other in ties if cell in ties[other] and other not in leading]
    return len(leading) == len(ties)
