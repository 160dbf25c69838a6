"""Chains links together: a mine that one link proves can make another hold."""

from __future__ import annotations

from dataclasses import dataclass

from minesweeper.base.tasks import Task
from minesweeper.rules.position import Position
from minesweeper.solver.proofs.links import Link, find_links

_LINKS_PER_SLICE = 300


class Chain:
    """A link that holds, with all that it rests on. Chains share their premises."""

    def __init__(self, link: Link, mines: list[int], premises: list[Chain]) -> None:
        self.link = link
        self.mines = mines  # The proven mines among the link's `rest`,
        self.premises = premises  # and the chain that proves each.
        clues = self.clues = link.clues()
        for premise in premises:
            clues += [clue for clue in premise.clues if clue not in clues]

    def safe_cells(self) -> list[int]:
        return [cell for cell in self.link.rest if cell not in self.mines]


@dataclass(frozen=True)
class Chains:
    position: Position
    links: list[Link]
    proof_of: dict[int, Chain]  # For each proven mine, the chain with the fewest clues.
    endings: list[Chain]  # Those that prove a cell safe.


def follow_chains(position: Position, until_safe: bool) -> Task[Chains]:
    """Round by round, to the end or for as long as a shorter proof of safety might turn up."""
    waiting = yield from find_links(position)
    chains = Chains(position, waiting, {}, [])
    proven = [False] * position.board.area
    depth = 0
    while not (until_safe and any(len(chain.clues) <= depth for chain in chains.endings)):
        ready: list[Link] = []
        blocked: list[Link] = []
        for link in waiting:
            found = len([cell for cell in link.rest if proven[cell]])
            (ready if found >= link.slack else blocked).append(link)
        if not ready:
            break
        for start in range(0, len(ready), _LINKS_PER_SLICE):
            for link in ready[start : start + _LINKS_PER_SLICE]:
                _add(link, chains, proven)
            yield 0.95
        waiting = blocked
        depth += 1
    return chains


def shortened(position: Position, chain: Chain) -> Chain:
    """Each mine has its own shortest proof, but one clue may show all that a chain counts on."""
    if len(chain.mines) > 1:
        for clue in position.board.neighbours(chain.mines[0]):
            cells = position.hidden_around(clue)
            if position.shown[clue] == len(cells) and all(mine in cells for mine in chain.mines):
                return Chain(
                    chain.link, chain.mines, [Chain(Link(clue, None, cells, [], 0), [], [])]
                )
    return chain


def in_order(chains: list[Chain]) -> list[Chain]:
    """These chains and all that they rest on, each once and after its premises."""
    ordered: list[Chain] = []
    stack = chains[::-1]
    while stack:
        unmet = [premise for premise in stack[-1].premises if premise not in ordered]
        if unmet:
            stack += unmet[::-1]
        elif stack[-1] in ordered:
            stack.pop()
        else:
            ordered.append(stack.pop())
    return ordered


def _add(link: Link, chains: Chains, proven: list[bool]) -> None:
    """Keep a link that now holds, if it proves a cell safe or a mine with fewer clues."""
    proof_of = chains.proof_of
    size = 1 if link.pusher is None or link.limiter is None else 2
    improved = [cell for cell in link.own if not proven[cell] or len(proof_of[cell].clues) > size]
    mines = [cell for cell in link.rest if proven[cell]]
    ends = len(mines) < len(link.rest)
    if not ends and len(improved) == 0:  # Profiled: the truth of a list is slower.
        return
    chain = Chain(link, mines, [proof_of[mine] for mine in mines])
    if ends:
        chains.endings.append(chain)
    for cell in improved:
        if not proven[cell] or len(proof_of[cell].clues) > len(chain.clues):
            proven[cell] = True
            proof_of[cell] = chain
