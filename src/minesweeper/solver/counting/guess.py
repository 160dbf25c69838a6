"""Chooses a guess when no cell is safe, by looking one number ahead."""

from minesweeper.base.tasks import Task
from minesweeper.solver.counting.weighing import Weighing
from minesweeper.solver.errors import TooHardError

_PROGRESS_BONUS = 0.1  # What it is worth that a guess makes some other cell safe.
_CANDIDATES = 7
_OUTSIDE_CANDIDATES = 2
_EFFORT = 280  # Each candidate costs the frontier's cells and a little more. Keeps a hint quick.
_NEGLIGIBLE = 1e-9


def best_guess(weighing: Weighing) -> Task[int]:
    """The cell most likely to survive this guess and the next. It is not always the safest."""
    candidates = _candidates(weighing)
    best, best_score = candidates[0], 0.0
    affordable = _EFFORT // (weighing.frontier_size() + 30)
    if affordable < 2:
        return best
    try:
        for cell in candidates[:affordable]:
            score = yield from _score(weighing, cell, best_score)
            if score > best_score + _NEGLIGIBLE:
                best, best_score = cell, score
    except TooHardError:
        pass  # The odds themselves are exact; only the choice between guesses is less informed.
    return best


def _candidates(weighing: Weighing) -> list[int]:
    """The safest cells. Among equals, those with few unknown neighbours tell the most."""
    cells = weighing.knowledge.cells_to_guess(_OUTSIDE_CANDIDATES)
    ranked = sorted([(weighing.chance(cell), neighbours, cell) for neighbours, cell in cells])
    return [cell for _, _, cell in ranked[:_CANDIDATES]]


def _score(weighing: Weighing, cell: int, to_beat: float) -> Task[float]:
    unexplored = 1 - weighing.chance(cell)
    score = 0.0
    for number in weighing.knowledge.possible_numbers(cell):
        if unexplored < _NEGLIGIBLE or score + unexplored * (1 + _PROGRESS_BONUS) <= to_beat:
            break
        after = yield from weighing.supposing_safe([cell], number)
        if after is not None:
            share = after.share_of(weighing)
            unexplored -= share
            # If the lowest chance is 1, only mines remain and the game is won.
            progress = after.lowest in (0, 1)
            score += share * (1 + _PROGRESS_BONUS if progress else 1 - after.lowest)
        yield 0.9
    return score
