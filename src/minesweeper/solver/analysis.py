"""What each skill settles in one position."""

from dataclasses import dataclass

from minesweeper.base.tasks import Task
from minesweeper.rules.position import Position
from minesweeper.solver.answers import Skill
from minesweeper.solver.counting.tally import GroupTally
from minesweeper.solver.counting.weighing import PositionWeigher, Weighing
from minesweeper.solver.packed.knowledge import Knowledge, knowledge_of

PROVING_SKILLS: tuple[Skill, ...] = ("one-clue", "two-clue", "group", "count")


@dataclass(frozen=True)
class Settled:
    """The safe cells and the mines that one skill proves, with nothing more revealed."""

    skill: Skill
    safe: list[int]
    mines: list[int]


class Analysis:
    """What each skill proves in a position, worked out on demand. It can raise TooHardError."""

    def __init__(self, position: Position, knowledge: Knowledge) -> None:
        self.position = position
        self.knowledge = knowledge
        self._weigher = PositionWeigher(position, knowledge)
        self._settled: dict[Skill, Settled] = {}

    def weighing(self) -> Task[Weighing]:
        return self._weigher.weighing()

    def tallies(self) -> Task[list[GroupTally]]:
        return self._weigher.tallies()

    def easiest_with_safe_cell(self) -> Task[Settled | None]:
        for skill in PROVING_SKILLS:
            settled = yield from self.settled_by(skill)
            if settled.safe:
                return settled
        return None

    def easiest_for(self, cells: list[int]) -> Task[Settled | None]:
        """Find the easiest skill that proves all these cells safe, or any of them a mine."""
        for skill in PROVING_SKILLS:
            settled = yield from self.settled_by(skill)
            unproven = [cell for cell in cells if cell not in settled.safe]
            if not unproven or any(cell in settled.mines for cell in unproven):
                return settled
        return None

    def settled_by(self, skill: Skill) -> Task[Settled]:
        if skill not in self._settled:
            self._settled[skill] = yield from self._settle(skill)
            yield 0.5
        return self._settled[skill]

    def _settle(self, skill: Skill) -> Task[Settled]:
        """Work out the safe cells and the mines that a skill and the easier skills prove."""
        knowledge = self.knowledge
        yield from knowledge.follow_single_clues()
        if skill == "count":
            weighing = yield from self.weighing()
            return Settled(skill, weighing.safe_cells(), weighing.mines())
        if skill == "two-clue":
            knowledge = knowledge.copy()
            yield from knowledge.follow_pairs()
        settled = Settled(skill, knowledge.safe_cells(), knowledge.mines())
        if skill == "group":
            for tally in (yield from self.tallies()):
                safe, mines = tally.safe_cells_and_mines()
                settled.safe.extend(safe)
                settled.mines.extend(mines)
                yield 0.5
        return settled


def analyse(position: Position) -> Task[Analysis]:
    return Analysis(position, (yield from knowledge_of(position)))
