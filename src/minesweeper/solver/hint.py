"""The easiest proof that some cell is safe, or else the best guess."""

from dataclasses import replace

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.rules.position import Position
from minesweeper.solver.answers import Guess, Proof
from minesweeper.solver.counting.guess import best_guess
from minesweeper.solver.counting.weighing import weigh_position
from minesweeper.solver.errors import TooHardError
from minesweeper.solver.proofs.chains import follow_chains
from minesweeper.solver.proofs.easiest import prove_mine, prove_safe


def find_hint(position: Position) -> Task[Proof | Guess]:
    """Flags are never trusted; they are only checked against what the numbers prove."""
    try:
        weighing = yield from weigh_position(position)
    except TooHardError:
        safe: list[int] = []  # A simple proof may still exist in an easier part of the board.
    else:
        if weighing.lowest == 1:
            raise InputError("only-mines-left")
        if weighing.lowest > 0:
            cell = yield from best_guess(weighing)
            return Guess(cell, weighing.chance(cell), weighing.lowest)
        safe = weighing.safe_cells()
    chains = yield from follow_chains(position, until_safe=True)
    proof = yield from prove_safe(chains, safe)
    flagged = [cell for cell in safe or [proof.cell] if position.flags[cell]]
    return replace(proof, wrong_flags=tuple(flagged))


def missed_proof(position: Position, targets: list[int], safe: list[int]) -> Task[Proof | None]:
    """What a player could have seen instead of revealing `targets`, with these cells `safe`."""
    chains = yield from follow_chains(position, until_safe=False)
    for cell in targets:
        if cell in chains.proof_of:
            return prove_mine(chains, cell)
    return (yield from prove_safe(chains, safe)) if safe else None
