"""Proofs that chain simple links, each of one clue or two.

Every link has the same shape. A *pushing* clue has few cells of its own, so it pushes some of its
mines into the cells that it shares with a *limiting* clue. If those, with mines already proven,
are all that the limiting clue can have, then the pusher's own cells are mines and the limiter's
other cells are safe. A link of one clue has only a pusher, or only a limiter.
"""

from __future__ import annotations

from minesweeper.rules.position import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.rules.position import Position
    from minesweeper.rules.work import Work

_CLUES_PER_SLICE = 60
_LINKS_PER_SLICE = 300


class Link:
    def __init__(self, pusher: int | None, limiter: int | None) -> None:
        self.pusher = pusher
        self.limiter = limiter
        self.own: list[int] = []  # The pusher's cells that are not shared.
        self.shared: list[int] = []
        self.rest: list[int] = []  # The limiter's cells that are not shared,
        self.slack = 0  # and how many proven mines it takes among them.
        # Once the link holds:
        self.mines: list[int] = []  # Those proven mines,
        self.premises: list[Link] = []  # the links that proved them,
        self.clues: set[int] = set()  # and every clue that this link rests on.

    def safe_cells(self) -> list[int]:
        return [cell for cell in self.rest if cell not in self.mines]


class Chains:
    """After `follow`: `proof_of[mine]` is the link that proves it; `endings` prove cells safe."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.hidden_around: dict[int, list[int]] = {}
        self.proof_of: dict[int, Link] = {}
        self.endings: list[Link] = []
        self._proven = [False] * position.board.area

    def follow(self, until_safe: bool = True) -> Work[None]:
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
        link.clues = {clue for clue in (link.pusher, link.limiter) if clue is not None}
        for premise in link.premises:
            link.clues.update(premise.clues)
        if ends:
            self.endings.append(link)
        for cell in improved:
            if not proven[cell] or len(proof_of[cell].clues) > len(link.clues):
                proven[cell] = True
                proof_of[cell] = link

    def _links(self) -> Work[list[Link]]:
        """Every link that could come to hold, those of one clue first."""
        board, numbers = self.position.board, self.position.clues
        singles = []
        for clue in range(board.area):
            if numbers[clue] != HIDDEN:
                cells = [clue + step for step in board.steps[clue] if numbers[clue + step] < 0]
                if len(cells) > 0:
                    self.hidden_around[clue] = cells
                    singles.append(_single(clue, numbers[clue], cells))
            if clue % 1000 == 999:
                yield 0.9
        pairs = []
        undecided = sorted([link.limiter for link in singles if link.limiter is not None])
        is_undecided = [False] * board.area
        for clue in undecided:
            is_undecided[clue] = True
        for start in range(0, len(undecided), _CLUES_PER_SLICE):
            for clue in undecided[start : start + _CLUES_PER_SLICE]:
                pairs += self._pairs_pushed_by(clue, is_undecided)
            yield 0.9
        return singles + pairs

    def _pairs_pushed_by(self, pusher: int, is_undecided: list[bool]) -> list[Link]:
        steps, numbers = self.position.board.steps, self.position.clues
        cells = self.hidden_around[pusher]
        safe_count = len(cells) - numbers[pusher]
        others = [c + step for c in cells for step in steps[c] if is_undecided[c + step]]
        links = []
        for limiter in sorted(set(others)):
            pushed = others.count(limiter) - safe_count
            if limiter != pusher and 0 < pushed <= numbers[limiter]:
                theirs = self.hidden_around[limiter]
                link = Link(pusher, limiter)
                link.own = [cell for cell in cells if cell not in theirs]
                link.shared = [cell for cell in cells if cell in theirs]
                link.rest = [cell for cell in theirs if cell not in cells]
                link.slack = numbers[limiter] - pushed
                links.append(link)
        return links


def _single(clue: int, number: int, cells: list[int]) -> Link:
    if number == len(cells):
        link = Link(clue, None)
        link.own = cells
    else:
        link = Link(None, clue)
        link.rest = cells
        link.slack = number
    return link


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
