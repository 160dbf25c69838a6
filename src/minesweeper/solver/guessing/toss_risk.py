"""The risk that a coin toss or a 2x2 box is still to come.

Two cells, or four, become one if the few cells that could settle them turn out to be mines. A guess
among all those costs less than it seems: some of the games that it loses would be lost anyway.
"""

from typing import TypeAlias

from minesweeper.base.tasks import Task
from minesweeper.rules.board import SIDES, Board
from minesweeper.solver.counting.weighing import Weighing

_MOST_WITNESSES = 2  # A witness is a cell whose number could tell the two layouts apart.

_TwoWays: TypeAlias = tuple[list[int], list[int]]  # The mines lie on the first, or on the second.


def toss_risks(weighing: Weighing, cells: list[int]) -> Task[dict[int, float]]:
    """Return, by cell, the chance of losing in a future toss or box that the cell has a part in.

    They are sought between each of `cells` and the cells around it. Witnesses have a part too.
    """
    board, chances = weighing.knowledge.board, weighing.chances()
    risks: dict[int, float] = {}
    for one, other in _pairs_and_boxes(board, cells):
        if not all(0 < weighing.chance(cell) < 1 for cell in one + other):
            continue
        yield 0.9
        witnesses = [cell for cell in _witnesses(board, one, other) if chances[cell] != 1]
        if len(witnesses) <= _MOST_WITNESSES and None not in [chances[c] for c in witnesses]:
            lost = yield from weighing.supposing(other, one + witnesses)
            share = 0.0 if lost is None else lost.share_of(weighing)
            for cell in one + other + witnesses:
                risks[cell] = risks.get(cell, 0.0) + share
    return risks


def _pairs_and_boxes(board: Board, cells: list[int]) -> list[_TwoWays]:
    """List each pair side by side, and each 2x2 box by its diagonals, that has one of the cells."""
    found: dict[str, _TwoWays] = {}
    for cell in cells:
        for down, right in SIDES:
            side, next_side = board.beside(cell, down, right), board.beside(cell, right, -down)
            corner = board.beside(cell, down + right, right - down)
            if side is not None and side != cell:
                found[str(sorted([cell, side]))] = [cell], [side]
            if side is not None and next_side is not None and corner is not None:
                box = sorted({cell, side, next_side, corner})
                if len(box) == 4:  # On a narrow wrapped board, some of them are the same.
                    found[str(box)] = [cell, corner], [side, next_side]
    return [found[name] for name in sorted(found)]


def _witnesses(board: Board, one: list[int], other: list[int]) -> list[int]:
    """Return the cells outside both lists that touch more of one than of the other."""
    by_one = [neighbour for cell in one for neighbour in board.neighbours(cell)]
    by_other = [neighbour for cell in other for neighbour in board.neighbours(cell)]
    around = set(by_one + by_other) - set(one + other)
    return sorted([cell for cell in around if by_one.count(cell) != by_other.count(cell)])
