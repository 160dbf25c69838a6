"""Splits constraints into groups that share no cell, and each group into boxes."""

from __future__ import annotations

from minesweeper.solver.deduction import Constraint


class Box:
    """Cells that lie in the same constraints, and so have the same odds."""

    def __init__(self, members: list[int]) -> None:
        self.members = members  # Those constraints, as indexes into the group's.
        self.cells: list[int] = []
        self.placed = False


class Group:
    """Constraints linked by shared cells. The boxes' order keeps few of them half done."""

    def __init__(self, constraints: list[Constraint], boxes: list[Box]) -> None:
        self.constraints = constraints
        self.boxes = boxes

    def key(self) -> str:
        """The same for equal groups of one board."""
        key = ""
        for constraint in self.constraints:
            key = f"{key}{constraint.clue}:{constraint.need} "
        for box in self.boxes:
            for cell in box.cells:
                key = f"{key}{cell} "
        return key


def split(constraints: list[Constraint], area: int) -> list[Group]:
    boxes_in = _boxes_by_constraint(constraints, area)
    boxes_left = [len(boxes) for boxes in boxes_in]
    place = [-1] * len(constraints)  # Each constraint's index within its group.
    groups = []
    for first in range(len(constraints)):
        if place[first] >= 0:
            continue
        group = Group([constraints[first]], [])
        place[first] = 0
        begun = [first]
        while len(begun) > 0:
            nearest = _nearest_to_done(begun, boxes_left)
            for box in boxes_in[nearest]:
                if box.placed:
                    continue
                for member in box.members:
                    boxes_left[member] = boxes_left[member] - 1
                    if place[member] < 0:
                        place[member] = len(group.constraints)
                        group.constraints.append(constraints[member])
                        begun.append(member)
                box.members = [place[member] for member in box.members]
                box.placed = True
                group.boxes.append(box)
            begun = [member for member in begun if boxes_left[member] > 0]
        groups.append(group)
    return groups


def _nearest_to_done(begun: list[int], boxes_left: list[int]) -> int:
    nearest = begun[0]
    for member in begun:
        if boxes_left[member] < boxes_left[nearest]:
            nearest = member
    return nearest


def _boxes_by_constraint(constraints: list[Constraint], area: int) -> list[list[Box]]:
    none: list[int] = []
    members_of = [none] * area
    cells = []
    for index in range(len(constraints)):
        for cell in constraints[index].cells:
            if members_of[cell] is none:
                members_of[cell] = [index]
                cells.append(cell)
            else:
                members_of[cell].append(index)
    boxes_in: list[list[Box]] = [[] for _ in constraints]
    for cell in cells:
        members = members_of[cell]
        for box in boxes_in[members[0]]:
            if len(box.members) == len(members) and box.members == members:
                break
        else:
            box = Box(members)
            for member in members:
                boxes_in[member].append(box)
        box.cells.append(cell)
    return boxes_in
