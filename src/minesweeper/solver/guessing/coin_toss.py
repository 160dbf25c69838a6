"""Finds coin tosses: one mine in two cells that no number can ever tell apart."""

from typing import TypeAlias

from minesweeper.base.tasks import Task
from minesweeper.solver.counting.weighing import Weighing

CoinToss: TypeAlias = tuple[int, int]


def coin_tosses(weighing: Weighing) -> Task[list[CoinToss]]:
    tosses = []
    for cell in weighing.fifty_fifty_cells():
        partner = yield from partner_in_toss(weighing, cell)
        if partner is not None and cell < partner:
            tosses.append((cell, partner))
        yield 0.9
    return tosses


def partner_in_toss(weighing: Weighing, cell: int) -> Task[int | None]:
    """Find the other cell of a coin toss. Any cell that touches just one of the two is a mine."""
    chances, board = weighing.chances(), weighing.knowledge.board
    if chances[cell] != 0.5:
        return None

    def witnesses(centre: int, other: int) -> list[int]:
        """Return the neighbours of `centre`, except `other`, that could show a number."""
        return sorted([c for c in board.neighbours(centre) if c != other and chances[c] != 1])

    own_witnesses = witnesses(cell, cell)
    # With two witnesses, one is not the partner, and so touches it. Otherwise it may be anywhere.
    near = own_witnesses[:]
    if own_witnesses:
        near += board.neighbours(own_witnesses[0]) + board.neighbours(own_witnesses[-1])
    for other in sorted(set(near)) or weighing.fifty_fifty_cells():
        is_twin = other != cell and chances[other] == 0.5
        if is_twin and witnesses(cell, other) == witnesses(other, cell):
            # At 50% each, if they cannot both be safe then they cannot both be mines.
            both_safe = yield from weighing.supposing([cell, other], mines=[])
            if both_safe is None:
                return other
    return None
