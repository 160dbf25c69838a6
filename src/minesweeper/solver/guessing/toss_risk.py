"""The risk that a coin toss is still to come.

Two cells become one if the few cells that could tell them apart turn out to be mines. A guess among
all those costs less than it seems: some of the games that it loses would be lost at the toss.
"""

from minesweeper.base.tasks import Task
from minesweeper.rules.board import SIDES
from minesweeper.solver.counting.weighing import Weighing

_MOST_WITNESSES = 2  # A witness is a cell whose number could tell the two apart.


def toss_risks(weighing: Weighing, cells: list[int]) -> Task[dict[int, float]]:
    """Return, by cell, the chance of losing a future coin toss that the cell has a part in.

    A toss is sought between each of `cells` and the cells beside it. Witnesses have a part too.
    """
    board, chances = weighing.knowledge.board, weighing.chances()
    beside = [(cell, board.beside(cell, down, right)) for cell in cells for down, right in SIDES]
    pairs = {(min(a, b), max(a, b)) for a, b in beside if b is not None and a != b}
    risks: dict[int, float] = {}
    equally_likely = [(a, b) for a, b in pairs if chances[a] == chances[b] and chances[a] != 1]
    for first, second in sorted(equally_likely):
        yield 0.9
        one_sided = set(board.neighbours(first)) ^ set(board.neighbours(second))
        witnesses = sorted([c for c in one_sided - {first, second} if chances[c] != 1])
        has_open_witness = None in [chances[c] for c in witnesses]
        if len(witnesses) <= _MOST_WITNESSES and not has_open_witness:
            lost = yield from weighing.supposing([second], [first, *witnesses])
            share = 0.0 if lost is None else lost.share_of(weighing)
            for cell in (first, second, *witnesses):
                risks[cell] = risks.get(cell, 0.0) + share
    return risks
