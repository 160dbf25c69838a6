"""Rates the position that a guess would lead to, from 0 to 1."""

from minesweeper.solver.counting.weighing import Weighing

# Both were tuned on simulated Expert games.
_SECOND_CHOICE = 0.2  # The weight of the next safest cell, since the safest may lead nowhere.
_STUCK_AGAIN = 0.2  # How often a single safe cell only leads to the next guess.


def next_move_safety(weighing: Weighing) -> float:
    """Return the chance of surviving the next move. If only mines remain, the game is won."""
    return 1.0 if weighing.lowest == 1 else 1 - weighing.lowest


def prospects(weighing: Weighing) -> float:
    """Rate a position by its safe cells that could tell something, or else by its best guesses."""
    useful_count = 0
    for cell in weighing.safe_cells():
        useful_count += _may_tell(weighing, cell)
        if useful_count == 2:
            return 1.0
    outside = [weighing.outside_chance] * 2
    chances = [weighing.chance(cell) for cell in weighing.frontier_cells()] + outside
    lowest = sorted([chance for chance in chances if 0 < chance < 1])[:2]
    if not lowest:
        return 1.0
    risk = lowest[0] * (1 - _SECOND_CHOICE) + lowest[-1] * _SECOND_CHOICE
    return 1 - risk * (_STUCK_AGAIN if useful_count else 1)


def _may_tell(weighing: Weighing, cell: int) -> bool:
    """Rule out a cell whose number counts no undecided cell, or just those that a clue does."""
    chances, neighbours = weighing.chances(), weighing.knowledge.board.neighbours

    def counted_by(centre: int) -> list[int]:
        return sorted(
            [c for c in neighbours(centre) if c != cell and chances[c] not in (None, 0, 1)]
        )

    counted = counted_by(cell)
    if not counted:
        return False
    clues = [other for other in neighbours(counted[0]) if chances[other] is None]
    return counted not in [counted_by(clue) for clue in clues]
