"""Proofs that count the mines that are left."""

from dataclasses import replace

from minesweeper.base.tasks import Task
from minesweeper.solver.answers import Cells, Finding, Step
from minesweeper.solver.proofs.cores import CoreSearch, cells_of
from minesweeper.solver.proofs.derivation import Derivation

_MOST_PROVEN_ONE_BY_ONE = 3  # Steps before the count. More mines are shown together, in one.


def count_steps(derivation: Derivation, cells: list[int], finding: Finding) -> Task[list[Step]]:
    """For one of these cells. One that touches no clue has the plainest proof."""
    position, constraints = derivation.position, derivation.constraints()
    mines, safe, unknown = derivation.settled()
    yield 0.95
    beside_clues = cells_of(constraints)
    cell = ([cell for cell in cells if cell not in beside_clues] or cells)[0]
    left = position.mine_count - len(mines)
    step = Step("none-left", (), (), (), tuple(mines), tuple(safe), pattern="counting")
    if left == 0:
        step = replace(step, safe=tuple(unknown))
    elif left == len(unknown):
        step = replace(step, rule="all-left", mines=tuple(unknown))
    else:
        search = CoreSearch(constraints, position.board.area, finding)
        core = yield from search.shrunk(cell, constraints, (left, len(unknown)))
        counts = yield from search.counts_otherwise(cell, core)
        shared = cells_of(core)
        step = replace(step, clues=tuple([constraint.clue for constraint in core]))
        step = replace(step, shared=tuple(sorted(shared - {cell})))
        if finding == "safe" and cell not in shared and counts[0] > left:
            outside = [other for other in unknown if other not in shared]
            step = replace(step, rule="used-up", safe=tuple(outside))
        else:
            step = _wrong_count(step, cell, finding, counts, left)
    yield 0.95
    return [*_known_cells(derivation, step.known_mines, step.known_safe), step]


def _wrong_count(step: Step, cell: int, finding: Finding, counts: list[int], left: int) -> Step:
    """`counts` is how many mines the shared cells and the cell could hold, were it otherwise."""
    step = replace(step, safe=(cell,)) if finding == "safe" else replace(step, mines=(cell,))
    in_cell = 1 if finding == "safe" else 0
    if counts[0] > left:
        return replace(step, rule="count-over", bound=counts[0] - in_cell)
    if counts[-1] < left:
        return replace(step, rule="count-under", bound=counts[-1] - in_cell)
    return replace(step, rule="count-missed")


def _known_cells(derivation: Derivation, mines: Cells, safe: Cells) -> list[Step]:
    unproven = tuple([mine for mine in mines if derivation.reason_for(mine) is not None])
    if len(unproven) + len(safe) <= 8 * _MOST_PROVEN_ONE_BY_ONE:
        steps = derivation.steps_behind(unproven + safe)
        if len(steps) <= _MOST_PROVEN_ONE_BY_ONE:
            return steps
    return [Step("many-mines", (), unproven, known_safe=safe)] if unproven else []
