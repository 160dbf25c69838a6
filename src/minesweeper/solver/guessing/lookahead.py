"""Weighs guesses by looking one number ahead."""

from collections.abc import Callable

from minesweeper.base.tasks import Task, parts_of
from minesweeper.solver.counting.weighing import Weighing
from minesweeper.solver.errors import TooHardError
from minesweeper.solver.guessing.prospects import next_move_safety, prospects
from minesweeper.solver.guessing.toss_risk import toss_risks

# Tuned on simulated Expert games. docs/performance.md lists what else was tried.
_CANDIDATES = 8
_OUTSIDE_CANDIDATES = 2
_EFFORT = 2000  # Each candidate costs about as much as there are cells to choose from.
_LARGEST_RATED = 2500  # Cells. On a larger board, `prospects` would make a hint slow.
_NEGLIGIBLE = 1e-9
_CELLS_PER_SLICE = 500


def most_promising(weighing: Weighing, preferred: int | None = None) -> Task[int]:
    """Return the cell likeliest to survive this guess and the next, not always the safest.

    A cell whose number is known beforehand tells nothing, and is chosen only if all are like it.
    The `preferred` cell is tried first, and so wins a tie.
    """
    chances = weighing.chances()
    yield 0.9
    options = weighing.knowledge.cells_to_guess(_OUTSIDE_CANDIDATES)
    affordable = min(_CANDIDATES, 1 + _EFFORT // len(options))
    _, best = min(options, key=lambda option: weighing.chance(option[1]))
    best_score, scored = 0.0, 0
    rate = prospects if len(chances) <= _LARGEST_RATED else next_move_safety
    try:
        cells = [cell for _, cell in options if chances[cell] != 1]
        risks = (yield from toss_risks(weighing, cells)) if affordable == _CANDIDATES else {}
        ranked = yield from _safest_first(weighing, options, risks)
        if preferred is not None:
            ranked, affordable = [preferred, *ranked], affordable + 1
        for cell in ranked:
            bonus = 1 + risks.get(cell, 0.0)
            if scored == affordable or (1 - weighing.chance(cell)) * bonus <= best_score:
                break
            score = yield from _expected(weighing, cell, rate, best_score / bonus)
            if score is not None:
                scored += 1
                if score * bonus > best_score + _NEGLIGIBLE:
                    best, best_score = cell, score * bonus
        last_resorts = [] if scored else weighing.outside_cells()
        for cell in last_resorts:
            if (yield from survival_of_two(weighing, cell)) is not None:
                return cell
    except TooHardError:
        pass  # The odds themselves are exact; only the choice between guesses is less informed.
    return best


def survival_of_two(weighing: Weighing, cell: int) -> Task[float | None]:
    """Return the chance of surviving this guess and the next move, or None if it tells nothing."""
    return _expected(weighing, cell, next_move_safety, to_beat=0.0)


def _safest_first(
    weighing: Weighing, options: list[tuple[int, int]], risks: dict[int, float]
) -> Task[list[int]]:
    """Sort the cells by safety. Among equals, those with few unknown neighbours tell the most."""
    ranked = []
    for part in parts_of(options, _CELLS_PER_SLICE):
        for neighbours, cell in part:
            safety = (1 - weighing.chance(cell)) * (1 + risks.get(cell, 0.0))
            if safety > 0:
                ranked.append((-safety, neighbours, cell))
        yield 0.9
    return [cell for _, _, cell in sorted(ranked)]


def _expected(
    weighing: Weighing, cell: int, rate: Callable[[Weighing], float], to_beat: float
) -> Task[float | None]:
    """Return the mean rating of what a guess leads to, a mine being 0, or None if it tells nothing.

    Once the mean cannot exceed `to_beat`, stop early and return the part summed so far.
    """
    safety = unexplored = 1 - weighing.chance(cell)
    score = 0.0
    numbers = weighing.knowledge.possible_numbers(cell)
    if len(numbers) <= 1:
        return None
    for number in numbers:
        after = yield from weighing.supposing([cell], mines=[], number=number)
        yield 0.9
        if after is None:
            continue
        share = after.share_of(weighing)
        if share > safety - _NEGLIGIBLE:
            return None
        unexplored -= share
        score += share * rate(after)
        if unexplored < _NEGLIGIBLE or score + unexplored <= to_beat:
            break
    return score or None
