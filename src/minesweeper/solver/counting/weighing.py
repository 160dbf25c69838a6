"""Weighs all the layouts that fit what is known: deduce, split into groups, tally, and join."""

from __future__ import annotations

from typing import TypeAlias

from minesweeper.base.tasks import Task
from minesweeper.rules.position import Position
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.groups import split
from minesweeper.solver.counting.joining import Joined, Room, join, room_for
from minesweeper.solver.counting.tally import BrokenClue, Tally, tally
from minesweeper.solver.errors import ImpossibleError
from minesweeper.solver.packed.knowledge import Knowledge, knowledge_of

_Tallies: TypeAlias = dict[str, Tally | BrokenClue]  # By each group's key.


class Weighing:
    """The exact odds, and the way to ask what they would be if more were known."""

    def __init__(
        self, knowledge: Knowledge, tallies: list[Tally], joined: Joined, seen: _Tallies
    ) -> None:
        self.knowledge = knowledge
        self._tallies = tallies
        self._joined = joined
        self._seen = seen
        self._chances: list[float | None] | None = None  # Looking ahead needs only `lowest`.
        proven = knowledge.has_safe_cell()
        self.lowest = 0.0 if proven else min([*joined.box_chances, joined.outside_chance])

    def layout_count(self, most: int) -> int | None:
        """None if more than `most` fit."""
        return self._joined.layouts.exactly(most)

    def frontier(self) -> list[int]:
        """The unknown cells that touch a clue, group by group."""
        return [cell for group in self._tallies for box in group.boxes for cell in box.cells]

    def outside(self) -> list[int]:
        return self.knowledge.outside_cells()

    def cells_at_evens(self) -> list[int]:
        return self._cells_at(0.5)

    def chances(self) -> list[float | None]:
        if self._chances is None:
            outside = self._joined.outside_chance
            chances: list[float | None] = self.knowledge.for_each_cell(outside, 1.0, 0.0, None)
            box_chances = iter(self._joined.box_chances)
            for group in self._tallies:
                for box in group.boxes:
                    chance = next(box_chances)
                    for cell in box.cells:
                        chances[cell] = chance
            self._chances = chances
        return self._chances

    def chance(self, cell: int) -> float:
        return self.chances()[cell] or 0.0

    def safe_cells(self) -> list[int]:
        return sorted(self.knowledge.safe_cells() + self._cells_at(0))

    def mines(self) -> list[int]:
        return self.knowledge.mines() + self._cells_at(1)

    def chance_of_any(self, cells: list[int]) -> Task[float]:
        """That at least one of these cells, none of them provably safe, is a mine."""
        highest = max([self.chance(cell) for cell in cells], default=0.0)
        if len(cells) < 2 or highest == 1:
            return highest
        all_safe = yield from self.supposing_safe(cells)
        return 1.0 if all_safe is None else 1 - all_safe.share_of(self)

    def supposing_safe(self, cells: list[int], number: int | None = None) -> Task[Weighing | None]:
        """If these cells were safe, and showed `number` if that is given. None if they cannot."""
        return (yield from _weigh(self.knowledge.supposing_safe(cells, number), self._seen))

    def supposing(self, safe: list[int], mines: list[int]) -> Task[Weighing | None]:
        """None if these unknown cells cannot be so."""
        knowledge = self.knowledge.supposing_safe(safe).supposing_mines(mines)
        return (yield from _weigh(knowledge, self._seen))

    def share_of(self, whole: Weighing) -> float:
        """The chance that what was supposed here is true, given only `whole`."""
        return self._joined.layouts.share_of(whole._joined.layouts)

    def _cells_at(self, chance: float) -> list[int]:
        """Of the cells that single clues leave unknown."""
        outside = self.outside() if self._joined.outside_chance == chance else []
        return self._frontier_at(chance) + outside

    def _frontier_at(self, chance: float) -> list[int]:
        chances = self._joined.box_chances
        if chance not in chances:
            return []
        boxes = [box for group in self._tallies for box in group.boxes]
        return [c for i in range(len(boxes)) if chances[i] == chance for c in boxes[i].cells]


class PositionWeigher:
    """Weighs one position, as far as is asked. Raises ImpossibleError or TooHardError."""

    def __init__(self, position: Position, knowledge: Knowledge) -> None:
        self._position = position
        self._knowledge = knowledge
        self._budget = Budget()
        self._seen: _Tallies = {}
        self._tallies: list[Tally] | None = None
        self._weighing: Weighing | None = None

    def tallies(self) -> Task[list[Tally]]:
        if self._tallies is None:
            clue = self._knowledge.broken_clue()
            if clue is not None:
                raise _clue_cannot_hold(self._position, clue)
            counted = yield from _tally_groups(self._knowledge, self._seen, self._budget)
            if isinstance(counted, BrokenClue):
                raise _clue_cannot_hold(self._position, counted.clue)
            self._tallies = counted
        return self._tallies

    def weighing(self) -> Task[Weighing]:
        if self._weighing is None:
            knowledge, tallies = self._knowledge, (yield from self.tallies())
            room = room_for(tallies, knowledge.unknown_count(), knowledge.mines_left())
            joined = yield from join(tallies, room, self._budget)
            if joined is None:
                raise _total_cannot_hold(knowledge.mine_count, room)
            self._weighing = Weighing(knowledge, tallies, joined, self._seen)
        return self._weighing


def weigh_position(position: Position) -> Task[Weighing]:
    """Raises ImpossibleError or TooHardError rather than estimate."""
    return (yield from PositionWeigher(position, (yield from knowledge_of(position))).weighing())


def _weigh(knowledge: Knowledge, seen: _Tallies) -> Task[Weighing | None]:
    budget = Budget()
    tallies = yield from _tally_groups(knowledge, seen, budget)
    if isinstance(tallies, BrokenClue):
        return None
    room = room_for(tallies, knowledge.unknown_count(), knowledge.mines_left())
    joined = yield from join(tallies, room, budget)
    return None if joined is None else Weighing(knowledge, tallies, joined, seen)


def _tally_groups(
    knowledge: Knowledge, seen: _Tallies, budget: Budget
) -> Task[list[Tally] | BrokenClue]:
    yield from knowledge.follow_single_clues()
    clue = knowledge.broken_clue()
    if clue is not None:
        return BrokenClue(clue)
    tallies = []
    constraints = yield from knowledge.constraints()
    for group in (yield from split(constraints, knowledge.board.area, budget)):
        key = group.key()
        if key not in seen:
            seen[key] = yield from tally(group, budget)
        counted = seen[key]
        if isinstance(counted, BrokenClue):
            return counted
        tallies.append(counted)
        if budget.spend(len(group.boxes)):
            yield 0.7
    return tallies


def _clue_cannot_hold(position: Position, clue: int) -> ImpossibleError:
    row, column = position.board.locate(clue)
    number = position.shown[clue]
    return ImpossibleError("clue-cannot-hold", clue, number=number, row=row + 1, column=column + 1)


def _total_cannot_hold(total: int, room: Room) -> ImpossibleError:
    fewest = total - room.spare
    most = fewest + room.spread + room.outside
    if total < fewest:
        return ImpossibleError("total-too-low", None, total=total, fewest=fewest)
    if total > most:
        return ImpossibleError("total-too-high", None, total=total, most=most)
    return ImpossibleError("total-unreachable", None, total=total)
