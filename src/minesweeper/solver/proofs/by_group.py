"""Proofs that take several clues together."""

from dataclasses import replace

from minesweeper.base.tasks import Task
from minesweeper.solver.answers import Finding, Pattern, Step
from minesweeper.solver.constraint import Constraint
from minesweeper.solver.proofs.cores import CoreSearch, cells_of
from minesweeper.solver.proofs.derivation import Derivation
from minesweeper.solver.proofs.overlaps import three_clue_overlap, three_clue_pattern
from minesweeper.solver.proofs.refutation import refutation

_CELLS_TO_TRY = 4
_CORES_TO_SHRINK = 2


def prove_by_group(derivation: Derivation, cells: list[int], finding: Finding) -> Task[list[Step]]:
    """Prove one of the first few of these cells, which the clues settle without the total."""
    search = CoreSearch(derivation.constraints(), derivation.position.board.area, finding)
    options = []
    for cell in cells[:_CELLS_TO_TRY]:
        options.append((cell, (yield from search.gather_around(cell))))
    options.sort(key=lambda option: len(option[1]))
    cores = []
    for cell, nearby in options[:_CORES_TO_SHRINK]:
        cores.append((cell, (yield from search.shrink(cell, nearby))))
    cell, core = min(cores, key=lambda option: len(option[1]))
    yield 0.95
    steps = _steps_from_core(derivation, cell, finding, core)
    return derivation.steps_behind(steps[-1].known_mines + steps[-1].known_safe) + steps


def _steps_from_core(
    derivation: Derivation, cell: int, finding: Finding, core: list[Constraint]
) -> list[Step]:
    """Prove the cell from a core: by one overlap of three clues, or else by contradiction."""
    pattern: Pattern | None = None
    if len(core) == 3:
        pattern = three_clue_pattern(derivation.position.board, core)
        overlap = three_clue_overlap(core, cell)
        if overlap is not None:
            return [derivation.with_known_cells(replace(overlap, pattern=pattern))]
    clues = tuple([constraint.clue for constraint in core])
    mines, safe = derivation.known_around(clues)
    middle = refutation(cell, finding, core, mines, safe)
    if middle and pattern is None and not any(step.rule == "try-mine" for step in middle):
        pattern = "chain"
    start = Step("suppose", clues, known_mines=mines, known_safe=safe, pattern=pattern)
    alike = _cell_and_its_twins(cell, core)
    end = replace(start, safe=alike) if finding == "safe" else replace(start, mines=alike)
    if middle is None:
        return [replace(end, rule="every-way")]
    return [start, *middle, replace(end, rule="refuted")]


def _cell_and_its_twins(cell: int, core: list[Constraint]) -> tuple[int, ...]:
    """Return the cell, followed by the cells that lie in exactly the constraints that it does."""
    membership = [cell in constraint.cells for constraint in core]
    others = sorted(cells_of(core) - {cell})
    twins = [other for other in others if [other in c.cells for c in core] == membership]
    return (cell, *twins)
