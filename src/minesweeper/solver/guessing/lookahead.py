"""Weighs guesses by looking one number ahead."""

from minesweeper.base.tasks import Task, parts_of
from minesweeper.solver.counting.weighing import Weighing
from minesweeper.solver.errors import TooHardError

# Tuned on simulated Expert games. A bonus for making other cells safe only lowered the wins.
_CANDIDATES = 8
_OUTSIDE_CANDIDATES = 2
_EFFORT = 2000  # Each candidate costs the frontier's cells and a little more.
_NEGLIGIBLE = 1e-9
_CELLS_PER_SLICE = 500


def most_promising(weighing: Weighing) -> Task[int]:
    """The cell most likely to survive this guess and the next. It is not always the safest.

    A cell whose number is known beforehand tells nothing, and is chosen only if all are like it.
    """
    candidates = yield from _candidates(weighing)
    affordable = min(_CANDIDATES, 1 + _EFFORT // (len(weighing.frontier()) + 30))
    best, best_score, telling = candidates[0], 0.0, 0
    try:
        for cell in candidates:
            if telling == affordable or 1 - weighing.chance(cell) <= best_score:
                break
            score = yield from _score(weighing, cell, best_score)
            if score is not None:
                telling += 1
                if score > best_score + _NEGLIGIBLE:
                    best, best_score = cell, score
        for cell in [] if telling else weighing.outside():
            if (yield from _score(weighing, cell, 0.0)) is not None:
                return cell
    except TooHardError:
        pass  # The odds themselves are exact; only the choice between guesses is less informed.
    return best


def _candidates(weighing: Weighing) -> Task[list[int]]:
    """The safest first. Among equals, those with few unknown neighbours tell the most."""
    chances, ranked = weighing.chances(), []
    yield 0.9
    for part in parts_of(weighing.knowledge.cells_to_guess(_OUTSIDE_CANDIDATES), _CELLS_PER_SLICE):
        ranked += [(chances[cell], neighbours, cell) for neighbours, cell in part]
        yield 0.9
    return [cell for chance, _, cell in sorted(ranked) if chance != 1]


def _score(weighing: Weighing, cell: int, to_beat: float) -> Task[float | None]:
    """None if the cell can show only one number. It gives up once it cannot win."""
    safety = unexplored = 1 - weighing.chance(cell)
    score = 0.0
    numbers = weighing.knowledge.possible_numbers(cell)
    for number in numbers if len(numbers) > 1 else []:
        after = yield from weighing.supposing_safe([cell], number)
        yield 0.9
        if after is None:
            continue
        share = after.share_of(weighing)
        if share > safety - _NEGLIGIBLE:
            return None
        unexplored -= share
        # If the lowest chance is 1, only mines remain and the game is won.
        score += share * (1 if after.lowest == 1 else 1 - after.lowest)
        if unexplored < _NEGLIGIBLE or score + unexplored <= to_beat:
            break
    return score or None
