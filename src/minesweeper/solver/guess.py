"""Chooses a guess when no cell is safe, by looking one number ahead."""

from __future__ import annotations

from minesweeper.base.tasks import Task
from minesweeper.solver.errors import TooHardError
from minesweeper.solver.odds import Odds, weigh

_PROGRESS_BONUS = 0.1  # What it is worth that a guess makes some other cell safe.
_CANDIDATES = 7
_OUTSIDE_CANDIDATES = 2
_EFFORT = 280  # Each candidate costs the frontier's cells and a little more. Keeps a hint quick.
_NEGLIGIBLE = 1e-9


def best_guess(odds: Odds) -> Task[int]:
    """The cell most likely to survive this guess and the next. It is not always the safest."""
    candidates = _candidates(odds)
    best, best_score = candidates[0], 0.0
    affordable = _EFFORT // (odds.deduction.unknown_count() - odds.outside + 30)
    if affordable < 2:
        return best
    try:
        for cell in candidates[:affordable]:
            score = yield from _score(odds, cell, best_score)
            if score > best_score + _NEGLIGIBLE:
                best, best_score = cell, score
    except TooHardError:
        pass  # The odds themselves are exact; only the choice between guesses is less informed.
    return best


def _candidates(odds: Odds) -> list[int]:
    """The safest cells. Among equals, those with few unknown neighbours tell the most."""
    deduction = odds.deduction
    lanes = deduction.lanes
    rooms = lanes.digits(lanes.around(deduction.unknown))
    inside = lanes.touching(deduction.opened, deduction.unknown)
    outside: list[int] = []
    others = lanes.digits(lanes.around(deduction.unknown) & (deduction.unknown - inside) * 15)
    for room in "12345678":
        cell = others.find(room)
        while cell >= 0 and len(outside) < _OUTSIDE_CANDIDATES:
            outside.append(cell)
            cell = others.find(room, cell + 1)
    outside = outside or lanes.cells(deduction.unknown - inside)  # Walled in one by one.
    cells = lanes.cells(inside) + outside[:_OUTSIDE_CANDIDATES]
    ranked = sorted([(odds.chance(cell), rooms[cell], cell) for cell in cells])
    return [cell for _, _, cell in ranked[:_CANDIDATES]]


def _score(odds: Odds, cell: int, to_beat: float) -> Task[float]:
    deduction = odds.deduction
    lanes = deduction.lanes
    one = lanes.one(cell)
    known = lanes.count(lanes.touching(one, deduction.mined))
    room = lanes.count(lanes.touching(one, deduction.unknown))
    unexplored = 1 - odds.chance(cell)
    score = 0.0
    for number in range(known, known + room + 1):
        if unexplored < _NEGLIGIBLE or score + unexplored * (1 + _PROGRESS_BONUS) <= to_beat:
            break
        after = yield from weigh(deduction.supposing(one, number), odds.cache)
        if after.possible:
            share = after.share_of(odds)
            unexplored -= share
            # If the lowest chance is 1, only mines remain and the game is won.
            progress = after.lowest in (0, 1)
            score += share * (1 + _PROGRESS_BONUS if progress else 1 - after.lowest)
        yield 0.9
    return score
