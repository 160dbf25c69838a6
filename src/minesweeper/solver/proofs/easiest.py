"""Puts a proof together, with the easiest skill that works. Proven flags count as known mines."""

from collections.abc import Callable

from minesweeper.base.tasks import Task, parts_of
from minesweeper.rules.board import Board
from minesweeper.solver.analysis import Analysis, Settled
from minesweeper.solver.answers import Finding, Proof, Step
from minesweeper.solver.proofs.by_count import prove_by_count
from minesweeper.solver.proofs.by_group import prove_by_group
from minesweeper.solver.proofs.derivation import Derivation, Inference

# In choosing between proofs, these weigh as much as so many cells of distance.
_COST_PER_STEP = 1.5
_COST_OF_NO_PATTERN = 0.6
_COST_PER_KNOWN_MINE = 0.1
_INFERENCES_PER_SLICE = 100


def prove_some_cell_safe(analysis: Analysis, settled: Settled, near: int | None) -> Task[Proof]:
    """Prove one of the settled safe cells, favouring a short proof close to the cell `near`."""
    position, distance = analysis.position, _distance_from(analysis.position.board, near)
    derivation = yield from _new_derivation(analysis, settled, goal=None)
    yield from derivation.follow(settled.skill != "one-clue", past_safe_cells=False)
    if derivation.safe_inferences:
        last = yield from _easiest_to_follow(derivation.safe_inferences, distance)
        steps = [*derivation.steps_behind(last.known_mines), last]
    else:
        nearest_first = sorted(settled.safe, key=distance)
        steps = yield from _harder_proof(derivation, settled, nearest_first)
    last = steps[-1]
    if last.rule == "refuted":
        return _assemble_proof(last.safe[0], "safe", settled, steps)
    unflagged = [cell for cell in last.safe if not position.flags[cell]]
    return _assemble_proof(min(unflagged or last.safe, key=distance), "safe", settled, steps)


def prove_cell(analysis: Analysis, settled: Settled, cell: int) -> Task[Proof]:
    derivation = yield from _new_derivation(analysis, settled, cell)
    yield from derivation.follow(settled.skill != "one-clue", past_safe_cells=True, goal=cell)
    steps = derivation.steps_behind((cell,))
    steps = steps or (yield from _harder_proof(derivation, settled, [cell]))
    return _assemble_proof(cell, _finding(settled, cell), settled, steps)


def first_steps(analysis: Analysis) -> Task[list[Step]]:
    """Return the steps that prove a cell safe from the flags alone, which must all be right."""
    position = analysis.position
    flagged = [cell for cell in range(position.board.area) if position.flags[cell]]
    derivation = Derivation(position, analysis.knowledge.clues_beside_hidden_cells(), flagged)
    yield from derivation.follow(pairs=True, past_safe_cells=False)
    return [inference.step for inference in derivation.safe_inferences if inference.size == 1]


def all_clues(analysis: Analysis, proof: Proof) -> Task[list[int]]:
    """Return the clues of a proof's steps, and the clues that prove its given mines."""
    everywhere = analysis.knowledge.clues_beside_hidden_cells()
    derivation = Derivation(analysis.position, everywhere, [])
    yield from derivation.follow(proof.skill != "one-clue", past_safe_cells=True)
    if any(derivation.reason_for(mine) is None for mine in proof.given):
        return everywhere  # A flag that only a group or the total proves.
    behind = derivation.steps_behind(proof.given)
    return sorted({*proof.clues(), *[c for step in behind for c in step.clues + step.limits]})


def _new_derivation(analysis: Analysis, settled: Settled, goal: int | None) -> Task[Derivation]:
    """Start a derivation that takes the rightly flagged mines as given, except for the `goal`."""
    position = analysis.position
    given = [mine for mine in settled.mines if position.flags[mine] and mine != goal]
    yield 0.9
    return Derivation(position, analysis.knowledge.clues_beside_hidden_cells(), given)


def _harder_proof(derivation: Derivation, settled: Settled, cells: list[int]) -> Task[list[Step]]:
    prove = prove_by_group if settled.skill == "group" else prove_by_count
    return prove(derivation, cells, _finding(settled, cells[0]))


def _finding(settled: Settled, cell: int) -> Finding:
    return "safe" if cell in settled.safe else "mine"


def _easiest_to_follow(inferences: list[Inference], distance: Callable[[int], float]) -> Task[Step]:
    def effort(inference: Inference) -> float:
        step = inference.step
        return (
            min([distance(cell) for cell in step.safe])
            + _COST_PER_STEP * inference.size
            + _COST_OF_NO_PATTERN * (step.pattern is None)
            + _COST_PER_KNOWN_MINE * len(step.known_mines)
        )

    best = inferences[0]
    for part in parts_of(inferences, _INFERENCES_PER_SLICE):
        best = min([best, *part], key=effort)
        yield 0.95
    return best.step


def _distance_from(board: Board, near: int | None) -> Callable[[int], float]:
    """Return a function for a cell's distance from `near`, as it looks on the screen."""
    if near is None:
        return lambda _: 0.0
    row, column = board.locate(near)
    width = board.width
    return lambda cell: float((cell // width - row) ** 2 + (cell % width - column) ** 2) ** 0.5


def _assemble_proof(cell: int, finding: Finding, settled: Settled, steps: list[Step]) -> Proof:
    """Make a Proof of the steps. The mines that they use but do not prove become its `given`."""
    shown = {mine for step in steps if step.rule != "many-mines" for mine in step.mines}
    counted_on = {mine for step in steps for mine in step.known_mines}
    given = counted_on.intersection(settled.mines) - shown - {cell}
    return Proof(cell, finding, settled.skill, tuple(steps), tuple(sorted(given)))
