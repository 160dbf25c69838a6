"""Lays chains out as steps, and names the patterns in them."""

from minesweeper.rules.position import Position
from minesweeper.solver.answers import Pattern, Step
from minesweeper.solver.proofs.chains import Chain, in_order


def mine_steps(position: Position, chains: list[Chain]) -> list[Step]:
    """Why the mines that these chains prove are mines."""
    return [_step(position, chain, None) for chain in in_order(chains)]


def safe_steps(position: Position, ending: Chain, cell: int) -> list[Step]:
    return [*mine_steps(position, ending.premises), _step(position, ending, cell)]


def _step(position: Position, chain: Chain, safe: int | None) -> Step:
    """With no `safe` cell to prove, the step proves that the link's own cells are mines."""
    clues, own, mines = tuple(chain.link.clues()), tuple(chain.link.own), tuple(chain.mines)
    cells = own if safe is None else (safe,)
    if len(clues) == 1:
        return Step("only-mines-left" if safe is None else "satisfied", clues, cells, mines)
    pusher, limiter = clues
    return Step(
        "pair-mines" if safe is None else "pair-safe",
        clues,
        cells,
        mines,
        shared=tuple(cell for cell in position.hidden_around(pusher) if cell not in own),
        own=own,
        pattern=_pattern(position, chain, pusher, limiter),
    )


def _pattern(position: Position, chain: Chain, pusher: int, limiter: int) -> Pattern | None:
    """The name that players know this pair by."""
    board, shown, own = position.board, position.shown, chain.link.own
    (row, column), (limiter_row, limiter_column) = board.locate(pusher), board.locate(limiter)
    down, right = row - limiter_row, column - limiter_column
    if abs(down) + abs(right) != 1 or len(own) > 1 or shown[pusher] - len(own) != 1:
        return None
    if not own:
        return "1-1"
    beyond = [board.cell_at(row + down * far, column + right * far) for far in (1, 2)]
    line = [None if cell is None else shown[cell] for cell in beyond]
    if line[0] == 1 and not chain.mines:
        return "1-2-1"
    return "1-2-2-1" if line == [2, 1] and not chain.mines else "1-2"
