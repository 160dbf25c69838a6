"""Proofs that count the mines that are left."""

from dataclasses import replace

from minesweeper.base.tasks import Task
from minesweeper.solver.answers import Cells, Finding, Step
from minesweeper.solver.proofs.cores import CoreSearch, cells_of
from minesweeper.solver.proofs.derivation import Derivation

_MOST_PROVEN_ONE_BY_ONE = 3  # Steps before the count. More mines are shown together, in one.
_MOST_CELLS_PER_STEP = 8


def prove_by_count(derivation: Derivation, cells: list[int], finding: Finding) -> Task[list[Step]]:
    """Prove one of these cells by the mine total. One that touches no clue is the plainest."""
    position, constraints = derivation.position, derivation.constraints()
    mines, safe, unknown = derivation.mines_safe_and_unknown()
    yield 0.95
    beside_clues = cells_of(constraints)
    away_from_clues = [cell for cell in cells if cell not in beside_clues]
    cell = away_from_clues[0] if away_from_clues else cells[0]
    mines_left = position.mine_count - len(mines)
    step = Step("none-left", (), known_mines=tuple(mines), known_safe=tuple(safe))
    step = replace(step, pattern="counting")
    if mines_left == 0:
        step = replace(step, safe=tuple(unknown))
    elif mines_left == len(unknown):
        step = replace(step, rule="all-left", mines=tuple(unknown))
    else:
        search = CoreSearch(constraints, position.board.area, finding)
        core = yield from search.shrink(cell, constraints, total=(mines_left, len(unknown)))
        counts = yield from search.counts_if_opposite(cell, core)
        shared = cells_of(core)
        step = replace(step, clues=tuple([constraint.clue for constraint in core]))
        step = replace(step, shared=tuple(sorted(shared - {cell})))
        if finding == "safe" and cell not in shared and counts[0] > mines_left:
            outside = [other for other in unknown if other not in shared]
            step = replace(step, rule="used-up", safe=tuple(outside))
        else:
            step = _refute_count(step, cell, finding, counts, mines_left)
    yield 0.95
    return [*_steps_for_known_cells(derivation, step.known_mines, step.known_safe), step]


def _refute_count(
    step: Step, cell: int, finding: Finding, counts: list[int], mines_left: int
) -> Step:
    """Finish the step by saying how the mine total would fail if the finding were wrong.

    `counts` lists, in rising order, how many mines the step's cells and `cell` could then hold.
    """
    step = replace(step, safe=(cell,)) if finding == "safe" else replace(step, mines=(cell,))
    supposed_in_cell = 1 if finding == "safe" else 0
    if counts[0] > mines_left:
        return replace(step, rule="count-over", bound=counts[0] - supposed_in_cell)
    if counts[-1] < mines_left:
        return replace(step, rule="count-under", bound=counts[-1] - supposed_in_cell)
    return replace(step, rule="count-missed")


def _steps_for_known_cells(derivation: Derivation, mines: Cells, safe: Cells) -> list[Step]:
    """Prove the known cells one by one if that is short, or else sum up the mines in one step."""
    unproven = tuple([mine for mine in mines if derivation.reason_for(mine) is not None])
    if len(unproven) + len(safe) <= _MOST_CELLS_PER_STEP * _MOST_PROVEN_ONE_BY_ONE:
        steps = derivation.steps_behind(unproven + safe)
        if len(steps) <= _MOST_PROVEN_ONE_BY_ONE:
            return steps
    return [Step("many-mines", (), unproven, known_safe=safe)] if unproven else []
