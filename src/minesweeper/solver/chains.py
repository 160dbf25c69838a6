"""Proofs that chain simple links, each of one clue or two.

Every link has the same shape. A *pushing* clue has few cells of its own, so it pushes some of its
mines into the cells that it shares with a *limiting* clue. If those, with mines already proven,
are all that the limiting clue can have, then the pusher's own cells are mines and the limiter's
other cells are safe. A link of one clue has only a pusher, or only a limiter.
"""

from __future__ import annotations

from minesweeper.base.tasks import Task
from minesweeper.rules.position import HIDDEN, Position

_CELLS_PER_SLICE = 500
_CLUES_PER_SLICE = 60
_LINKS_PER_SLICE = 300


class Link:
    # Set once the link holds:
    mines: list[int]  # The proven mines among `rest`,
    premises: list[Link]  # the links that proved them,
    clues: list[int]  # and every clue that this link rests on.

    def __init__(
        self, pusher: int | None, limiter: int | None, own: list[int], rest: list[int], slack: int
    ) -> None:
        self.pusher = pusher
        self.limiter = limiter
        self.own = own  # The pusher's cells that are not shared.
        self.rest = rest  # The limiter's cells that are not shared,
        self.slack = slack  # and how many proven mines it takes among them.

    def safe_cells(self) -> list[int]:
        return [cell for cell in self.rest if cell not in self.mines]


class Chains:
    """After `follow`: `proof_of[mine]` is the link that proves it; `endings` prove cells safe."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.hidden_around: dict[int, list[int]] = {}  # For clues with a safe cell left.
        self.proof_of: dict[int, Link] = {}
        self.endings: list[Link] = []
        self._proven = [False] * position.board.area
        self._plain = [False] * position.board.area  # Mines that some clue shows by itself.

    def follow(self, until_safe: bool = True) -> Task[None]:
        """Add links round by round, for as long as a shorter proof of safety might turn up."""
        waiting = yield from self._links()
        depth = 0
        while not (until_safe and any(len(link.clues) <= depth for link in self.endings)):
            proven = self._proven
            ready: list[Link] = []
            blocked: list[Link] = []
            for link in waiting:
                found = len([cell for cell in link.rest if proven[cell]])
                (ready if found >= link.slack else blocked).append(link)
            if len(ready) == 0:
                return
            for start in range(0, len(ready), _LINKS_PER_SLICE):
                for link in ready[start : start + _LINKS_PER_SLICE]:
                    self._hold(link)
                yield 0.95
            waiting = blocked
            depth += 1

    def _hold(self, link: Link) -> None:
        proven, proof_of = self._proven, self.proof_of
        size = 1 if link.pusher is None or link.limiter is None else 2
        improved = [c for c in link.own if not proven[c] or len(proof_of[c].clues) > size]
        link.mines = [cell for cell in link.rest if proven[cell]]
        ends = len(link.mines) < len(link.rest)
        if not ends and len(improved) == 0:
            return
        link.premises = [proof_of[mine] for mine in link.mines]
        clues = link.clues = [clue for clue in (link.pusher, link.limiter) if clue is not None]
        for premise in link.premises:
            clues += [clue for clue in premise.clues if clue not in clues]
        if ends:
            self.endings.append(link)
        for cell in improved:
            if not proven[cell] or len(proof_of[cell].clues) > len(link.clues):
                proven[cell] = True
                proof_of[cell] = link

    def _links(self) -> Task[list[Link]]:
        """Every link that could add something, those of one clue first."""
        area = self.position.board.area
        links: list[Link] = []
        for start in range(0, area, _CELLS_PER_SLICE):
            links += self._singles(range(start, min(area, start + _CELLS_PER_SLICE)))
            yield 0.9
        undecided = [link.limiter for link in links if link.limiter is not None]
        is_undecided = [False] * area
        for clue in undecided:
            is_undecided[clue] = True
        for start in range(0, len(undecided), _CLUES_PER_SLICE):
            for clue in undecided[start : start + _CLUES_PER_SLICE]:
                links += self._pairs_pushed_by(clue, is_undecided)
            yield 0.9
        return links

    def _singles(self, clues: range) -> list[Link]:
        steps, numbers, plain = self.position.board.steps, self.position.shown, self._plain
        links = []
        for clue in [cell for cell in clues if numbers[cell] != HIDDEN]:
            cells = [clue + step for step in steps[clue] if numbers[clue + step] < 0]
            if len(cells) > numbers[clue]:
                self.hidden_around[clue] = cells
                links.append(Link(None, clue, [], cells, numbers[clue]))
            elif len(cells) > 1 or (len(cells) == 1 and not plain[cells[0]]):
                links.append(Link(clue, None, cells, [], 0))
                for cell in cells:
                    plain[cell] = True
        return links

    def _pairs_pushed_by(self, pusher: int, is_undecided: list[bool]) -> list[Link]:
        steps, numbers = self.position.board.steps, self.position.shown
        cells = self.hidden_around[pusher]
        safe_count = len(cells) - numbers[pusher]
        others = [c + step for c in cells for step in steps[c] if is_undecided[c + step]]
        links = []
        for index in range(len(others)):
            limiter = others[index]
            if limiter == pusher or others.index(limiter) < index:
                continue
            pushed = others.count(limiter) - safe_count
            if 0 < pushed <= numbers[limiter]:
                theirs = self.hidden_around[limiter]
                own = [cell for cell in cells if cell not in theirs]
                rest = [cell for cell in theirs if cell not in cells]
                links.append(Link(pusher, limiter, own, rest, numbers[limiter] - pushed))
        return links


def in_order(links: list[Link]) -> list[Link]:
    """These links and all that they rest on, each once and after its premises."""
    ordered: list[Link] = []
    stack = links[::-1]
    while len(stack) > 0:
        unmet = [premise for premise in stack[-1].premises if premise not in ordered]
        if len(unmet) > 0:
            stack += unmet[::-1]
        elif stack[-1] in ordered:
            stack.pop()
        else:
            ordered.append(stack.pop())
    return ordered
