"""Splits constraints into groups that share no cell, and each group into boxes.

A profile of the odds names these loops, so they count with `x = x - 1` and by index.
"""

from dataclasses import dataclass

from minesweeper.base.tasks import Task, parts_of
from minesweeper.solver.constraint import Constraint
from minesweeper.solver.counting.budget import Budget

_ITEMS_PER_SLICE = 1000


@dataclass(frozen=True)
class Box:
    """Cells that lie in the same constraints, and so have the same odds."""

    members: list[int]  # Those constraints, as indexes into the group's.
    cells: list[int]


@dataclass(frozen=True)
class Group:
    """Constraints linked by shared cells. The boxes' order keeps few of them half done."""

    constraints: list[Constraint]
    boxes: list[Box]

    def key(self) -> str:
        """Return a cache key, which is the same for equal groups of one board."""
        numbers = [constraint.clue * 9 + constraint.need for constraint in self.constraints]
        numbers.append(-1)
        for box in self.boxes:
            numbers += box.cells
        return str(numbers)


def find_groups(constraints: list[Constraint], area: int, budget: Budget) -> Task[list[Group]]:
    """Split the constraints into groups that are linked by shared cells.

    A group grows by the boxes of whichever of its constraints is the nearest to done.
    """
    boxes_in = yield from _boxes_by_constraint(constraints, area)
    boxes_left = [len(boxes) for boxes in boxes_in]
    placed = [False] * area  # By each box's first cell.
    index_in_group = [-1] * len(constraints)
    groups = []
    for first in range(len(constraints)):
        if index_in_group[first] >= 0:
            continue
        in_group = [constraints[first]]
        boxes = []
        index_in_group[first] = 0
        begun = [first]  # The constraints that have some of their boxes still to place.
        while len(begun) > 0:
            for box in boxes_in[_nearest_to_done(begun, boxes_left)]:
                cells = box.cells
                if placed[cells[0]]:
                    continue
                placed[cells[0]] = True
                members = box.members
                for index in range(len(members)):
                    member = members[index]
                    boxes_left[member] = boxes_left[member] - 1
                    if index_in_group[member] < 0:
                        index_in_group[member] = len(in_group)
                        in_group.append(constraints[member])
                        begun.append(member)
                    members[index] = index_in_group[member]
                boxes.append(box)
            begun = [member for member in begun if boxes_left[member] > 0]
            if budget.spend(1 + len(begun) // 4):
                yield 0.3
        groups.append(Group(in_group, boxes))
    return groups


def _nearest_to_done(begun: list[int], boxes_left: list[int]) -> int:
    nearest = begun[0]
    for member in begun:
        if boxes_left[member] < boxes_left[nearest]:
            nearest = member
    return nearest


def _boxes_by_constraint(constraints: list[Constraint], area: int) -> Task[list[list[Box]]]:
    """List each constraint's boxes. Their members index all the constraints, until renumbered."""
    no_members: list[int] = []
    members_of = [no_members] * area
    cells = []
    boxes_in: list[list[Box]] = []
    for part in parts_of(constraints, _ITEMS_PER_SLICE):
        for constraint in part:
            index = len(boxes_in)
            boxes_in.append([])
            for cell in constraint.cells:
                if members_of[cell] is no_members:
                    members_of[cell] = [index]
                    cells.append(cell)
                else:
                    members_of[cell].append(index)
        yield 0.2
    for some_cells in parts_of(cells, _ITEMS_PER_SLICE):
        for cell in some_cells:
            _put_in_box(cell, members_of[cell], boxes_in)
        yield 0.2
    return boxes_in


def _put_in_box(cell: int, members: list[int], boxes_in: list[list[Box]]) -> None:
    """Add the cell to the box of exactly the constraints `members`, making that box if need be."""
    for box in boxes_in[members[0]]:
        if len(box.members) == len(members) and box.members == members:
            box.cells.append(cell)
            return
    box = Box(members, [cell])
    for member in members:
        boxes_in[member].append(box)
