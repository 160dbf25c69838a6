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

    def frontier_size(self) -> int:
        """How many unknown cells touch a clue."""
        return sum(tally.cell_count for tally in self._tallies)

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
        if self.lowest > 0:
            return []
        chances = self.chances()  # Profiled: comparing None with a number is slow.
        return [c for c in range(len(chances)) if chances[c] is not None and chances[c] == 0]

    def chance_of_any(self, cells: list[int]) -> Task[float]:
        """That at least one of these cells, none of them provably safe, is a mine."""
        highest = max([self.chance(cell) for cell in cells], default=0.0)
        if len(cells) < 2 or highest == 1:
            return highest
        all_safe = yield from self.supposing_safe(cells)
        return 1.0 if all_safe is None else 1 - all_safe.share_of(self)

    def supposing_safe(self, cells: list[int], number: int | None = None) -> Task[Weighing | None]:
        """If these cells were safe, and showed `number` if that is given. None if they cannot."""
        after = yield from _weigh(self.knowledge.supposing_safe(cells, number), self._seen)
        return after if isinstance(after, Weighing) else None

    def share_of(self, whole: Weighing) -> float:
        """The chance that what was supposed here is true, given only `whole`."""
        return self._joined.layouts.share_of(whole._joined.layouts)


def weigh_position(position: Position) -> Task[Weighing]:
    """Raises ImpossibleError or TooHardError rather than estimate."""
    knowledge = knowledge_of(position)
    clue = knowledge.broken_clue()
    result = (yield from _weigh(knowledge, {})) if clue is None else BrokenClue(clue)
    if isinstance(result, BrokenClue):
        raise _clue_cannot_hold(position, result.clue)
    if isinstance(result, Room):
        raise _total_cannot_hold(position.mine_count, result)
    return result


def _weigh(knowledge: Knowledge, seen: _Tallies) -> Task[Weighing | BrokenClue | Room]:
    """Where no layout fits, the reason: a clue, or the room that the mine total does not suit."""
    budget = Budget()
    while effort := knowledge.follow_single_clues():
        if budget.spend(effort):
            yield 0.1
    clue = knowledge.broken_clue()
    if clue is not None:
        return BrokenClue(clue)
    tallies = []
    for group in split(knowledge.constraints(), knowledge.board.area):
        key = group.key()
        if key not in seen:
            seen[key] = yield from tally(group, budget)
        counted = seen[key]
        if isinstance(counted, BrokenClue):
            return counted
        tallies.append(counted)
    room = room_for(tallies, knowledge.unknown_count(), knowledge.mines_left())
    joined = yield from join(tallies, room, budget)
    return room if joined is None else Weighing(knowledge, tallies, joined, seen)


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
