"""The easiest proof that some cell is safe, or else the best guess."""

from __future__ import annotations

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.rules.position import HIDDEN, Position
from minesweeper.rules.words import percent
from minesweeper.solver.chain_steps import chain_proof, mine_steps
from minesweeper.solver.chains import Chains
from minesweeper.solver.core_steps import group_steps, total_steps
from minesweeper.solver.cores import Search
from minesweeper.solver.deduction import Constraint
from minesweeper.solver.errors import TooHardError
from minesweeper.solver.guess import best_guess
from minesweeper.solver.odds import Odds, find_odds
from minesweeper.solver.proof import CIRCLED, MINE, TARGET, Proof, Step, the

_MINES_PROVEN_ONE_BY_ONE = 10  # Before counting; more are shown together, in one step.


class Hint:
    """A proof, or a guess dressed as one: a single step, no clues, and a chance above 0."""

    def __init__(self, proof: Proof, chance: float, wrong_flags: list[int]) -> None:
        self.proof = proof
        self.chance = chance
        self.wrong_flags = wrong_flags  # Flags on cells that the numbers prove safe.

    @property
    def kind(self) -> str:
        return "guess" if self.chance > 0 else "safe"


def find_hint(position: Position) -> Task[Hint]:
    """Flags are never trusted; they are only checked against what the numbers prove."""
    try:
        odds: Odds | None = yield from find_odds(position)
    except TooHardError:
        odds = None  # A simple proof may still exist in an easier part of the board.
    if odds is not None and odds.lowest > 0:
        return (yield from _guess(position, odds))
    chains = Chains(position)
    yield from chains.follow()
    proof = _by_chain(chains) or (yield from _by_core(chains, odds))
    safe = [proof.cell] if odds is None else odds.safe_cells()
    return Hint(proof, 0.0, [cell for cell in safe if position.flags[cell]])


def missed_proof(position: Position, targets: list[int]) -> Task[list[Step]]:
    """What a player could have seen instead of revealing these cells. No steps if nothing."""
    chains = Chains(position)
    yield from chains.follow(until_safe=False)
    mines = [cell for cell in targets if cell in chains.proof_of]
    if mines:
        return mine_steps(position, [chains.proof_of[mines[0]]])
    odds = yield from find_odds(position)
    return (yield from find_hint(position)).proof.starred_steps() if odds.lowest == 0 else []


def flag_warning(position: Position, hint: Hint) -> str:
    """A sentence about the hint's wrong flags, or nothing."""
    if not hint.wrong_flags:
        return ""
    first = position.board.name(hint.wrong_flags[0])
    more = len(hint.wrong_flags) - 1
    also = f" So {'is' if more == 1 else 'are'} {more} more." if more else ""
    return f"The flag at {first} is wrong: the numbers prove that cell safe.{also}"


def _guess(position: Position, odds: Odds) -> Task[Hint]:
    if odds.lowest == 1:
        raise InputError("only-mines-left")
    cell = yield from best_guess(odds)
    chance = odds.chance(cell)
    text = (
        f"No cell is provably safe, so a guess is needed. The best is the starred cell, "
        f"{position.board.name(cell)}: its chance of a mine is {percent(chance)}%."
    )
    if percent(odds.lowest) != percent(chance):
        text += f" The safest cell is at {percent(odds.lowest)}%, but it would tell you less."
    return Hint(Proof(cell, set(), [Step(text, {TARGET: [cell]})]), chance, [])


def _by_chain(chains: Chains) -> Proof | None:
    """The fewest clues win; then a last step of one clue, and then the plainer pair."""
    if not chains.endings:
        return None
    ending = min(
        chains.endings, key=lambda link: (len(link.clues), link.pusher is not None, len(link.own))
    )
    return chain_proof(chains.position, ending, ending.safe_cells()[0])


def _by_core(chains: Chains, odds: Odds | None) -> Task[Proof]:
    position, proof_of = chains.position, chains.proof_of
    constraints = []
    for clue in sorted(chains.hidden_around):
        hidden = chains.hidden_around[clue]
        cells = [cell for cell in hidden if cell not in proof_of]
        if cells:
            need = position.shown[clue] - len(hidden) + len(cells)
            constraints.append(Constraint(clue, cells, need))
    search = Search(constraints, position.board.area)
    found = yield from search.smallest_group()
    if found is not None:
        cell, core = found
        mines = sorted({m for c in core for m in chains.hidden_around[c.clue] if m in proof_of})
        steps = mine_steps(position, [proof_of[mine] for mine in mines])
        steps += group_steps(position, cell, core, mines)
        return Proof(cell, _clues_behind(chains, mines, core), steps)
    if odds is None:
        raise TooHardError
    return (yield from _by_total(chains, search, odds.safe_cells()[0]))


def _by_total(chains: Chains, search: Search, cell: int) -> Task[Proof]:
    position = chains.position
    mines = sorted(chains.proof_of)
    unknown = position.shown.count(HIDDEN) - len(mines)
    core = yield from search.group_with_total(cell, position.mine_count - len(mines), unknown)
    counts = yield from search.mine_counts(cell, core)
    if len(mines) <= _MINES_PROVEN_ONE_BY_ONE:
        steps = mine_steps(position, [chains.proof_of[mine] for mine in mines])
    else:
        text = (
            f"The circled numbers, taken one or two at a time, prove {the(mines, 'marked mine')}."
        )
        steps = [Step(text, {CIRCLED: list(_clues_behind(chains, mines, [])), MINE: mines})]
    steps += total_steps(position.mine_count, cell, core, mines, counts)
    return Proof(cell, _clues_behind(chains, mines, core), steps, uses_total=True)


def _clues_behind(chains: Chains, mines: list[int], core: list[Constraint]) -> set[int]:
    clues = {constraint.clue for constraint in core}
    for mine in mines:
        clues.update(chains.proof_of[mine].clues)
    return clues
