"""Finds the numbers that make a position impossible."""

from minesweeper.base.tasks import Task, parts_of
from minesweeper.rules.position import HIDDEN, Position
from minesweeper.solver.analysis import analyse
from minesweeper.solver.constraint import Constraint
from minesweeper.solver.errors import ImpossibleError, TooHardError
from minesweeper.solver.proofs.cores import CoreSearch

_CLUES_PER_SLICE = 300
_REACHES = (1, 2, 4, 8, 16)  # King's moves from the clue at which the solver gave up.


def find_contradiction(position: Position) -> Task[list[int]]:
    """Return numbers that cannot all hold, whatever the total, or none if none are found.

    They are all that have too few hidden cells, or else a set from which none could be dropped.
    """
    try:
        yield from (yield from analyse(position)).tallies()
    except ImpossibleError as error:
        return [] if error.clue is None else (yield from numbers_to_blame(position, error.clue))
    except TooHardError:
        return []
    return []


def numbers_to_blame(position: Position, broken: int) -> Task[list[int]]:
    """Find the contradiction, given the clue at which the solver gave up."""
    shown, constraints = position.shown, []
    for part in parts_of([c for c in range(len(shown)) if shown[c] != HIDDEN], _CLUES_PER_SLICE):
        constraints += [Constraint(c, position.hidden_around(c), shown[c]) for c in part]
        yield 0.5
    short = [each.clue for each in constraints if each.need > len(each.cells)]
    try:
        return short or (yield from _core_around(position, broken, constraints))
    except TooHardError:
        return [broken]


def _core_around(position: Position, broken: int, constraints: list[Constraint]) -> Task[list[int]]:
    # No constraint holds an open cell. So what is supposed about `broken` changes nothing.
    search, distance = CoreSearch([], position.board.area, "mine"), position.board.distance
    for reach in _REACHES:
        near = [each for each in constraints if each.cells and distance(each.clue, broken) <= reach]
        if not (yield from search.counts_if_opposite(broken, near)):
            near.sort(key=lambda each: distance(each.clue, broken))
            return sorted([each.clue for each in (yield from search.shrink(broken, near))])
    return [broken]
