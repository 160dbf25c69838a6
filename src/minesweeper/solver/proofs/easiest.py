"""Picks the easiest kind of proof that works: a chain, then a group of clues, then the total."""

from minesweeper.base.tasks import Task
from minesweeper.rules.position import HIDDEN
from minesweeper.solver.answers import Cells, Proof, Step
from minesweeper.solver.constraint import Constraint
from minesweeper.solver.errors import TooHardError
from minesweeper.solver.proofs.chains import Chain, Chains, shortened
from minesweeper.solver.proofs.cores import CoreSearch, cells_of
from minesweeper.solver.proofs.refutation import group_steps
from minesweeper.solver.proofs.steps import mine_steps, safe_steps

_MINES_PROVEN_ONE_BY_ONE = 10  # Before counting; more are shown together, in one step.


def prove_mine(chains: Chains, cell: int) -> Proof:
    chain = chains.proof_of[cell]
    steps = mine_steps(chains.position, [chain])
    return Proof(cell, "mine", tuple(sorted(chain.clues)), tuple(steps))


def prove_safe(chains: Chains, safe: list[int]) -> Task[Proof]:
    """Of some cell. `safe` are those that the odds prove safe, or none if they were too hard."""
    if chains.endings:
        return _by_chain(chains)
    search = CoreSearch(_constraints(chains), chains.position.board.area)
    found = yield from search.smallest_group()
    if found is not None:
        return _by_group(chains, *found)
    if not safe:
        raise TooHardError
    return (yield from _by_total(chains, search, safe[0]))


def _by_chain(chains: Chains) -> Proof:
    def effort(chain: Chain) -> tuple[int, bool, int]:
        """The fewest clues win; then a last step of one clue, and then the plainer pair."""
        return len(chain.clues), chain.link.pusher is not None, len(chain.link.own)

    ending = min(chains.endings, key=effort)
    if len(ending.clues) > 2:
        ending = min([shortened(chains.position, chain) for chain in chains.endings], key=effort)
    cell = ending.safe_cells()[0]
    steps = safe_steps(chains.position, ending, cell)
    return Proof(cell, "safe", tuple(sorted(ending.clues)), tuple(steps))


def _by_group(chains: Chains, cell: int, core: list[Constraint]) -> Proof:
    position, proof_of = chains.position, chains.proof_of
    around = {other for constraint in core for other in position.hidden_around(constraint.clue)}
    mines = tuple(sorted(other for other in around if other in proof_of))
    steps = mine_steps(position, [proof_of[mine] for mine in mines])
    steps += group_steps(cell, core, mines)
    return Proof(cell, "safe", _clues_behind(chains, mines, core), tuple(steps))


def _by_total(chains: Chains, search: CoreSearch, cell: int) -> Task[Proof]:
    position = chains.position
    mines = tuple(sorted(chains.proof_of))
    left = position.mine_count - len(mines)
    core = yield from search.group_with_total(cell, left, position.shown.count(HIDDEN) - len(mines))
    if len(mines) <= _MINES_PROVEN_ONE_BY_ONE:
        steps = mine_steps(position, [chains.proof_of[mine] for mine in mines])
    else:
        steps = [Step("many-mines", _clues_behind(chains, mines, []), mines)]
    if left == 0:
        steps.append(Step("none-left", (), (cell,), mines))
    else:
        counts = yield from search.counts_with_mine(cell, core)
        steps += [Step("count", (), (), mines), _wrong_count(cell, core, counts, left)]
    return Proof(cell, "safe", _clues_behind(chains, mines, core), tuple(steps), uses_total=True)


def _wrong_count(cell: int, core: list[Constraint], counts: list[int], left: int) -> Step:
    """`counts` is how many mines the core's cells and the cell could hold, were it a mine."""
    clues = tuple(constraint.clue for constraint in core)
    shared = tuple(sorted(cells_of(core, cell)))
    if counts[0] > left:
        return Step("count-over", clues, (cell,), shared=shared, bound=counts[0])
    if counts[-1] < left:
        return Step("count-under", clues, (cell,), shared=shared, bound=counts[-1])
    return Step("count-missed", clues, (cell,), shared=shared, bound=left)


def _constraints(chains: Chains) -> list[Constraint]:
    """What each clue still says, with the proven mines counted off."""
    constraints = []
    for link in chains.links:
        if link.pusher is None and link.limiter is not None:
            cells = [cell for cell in link.rest if cell not in chains.proof_of]
            if cells:
                need = link.slack - len(link.rest) + len(cells)
                constraints.append(Constraint(link.limiter, cells, need))
    return constraints


def _clues_behind(chains: Chains, mines: Cells, core: list[Constraint]) -> Cells:
    clues = {constraint.clue for constraint in core}
    for mine in mines:
        clues.update(chains.proof_of[mine].clues)
    return tuple(sorted(clues))
