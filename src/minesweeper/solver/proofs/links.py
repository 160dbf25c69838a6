"""The simple deductions that a position might allow, each of one clue or two.

Every link has the same shape. A *pushing* clue has few cells of its own, so it pushes some of its
mines into the cells that it shares with a *limiting* clue. If those, with mines already proven,
are all that the limiting clue can have, then the pusher's own cells are mines and the limiter's
other cells are safe. A link of one clue has only a pusher, or only a limiter.

A profile of hints names these loops, so they use lists and `len` where sets and truth would do.
"""

from dataclasses import dataclass

from minesweeper.base.tasks import Task
from minesweeper.rules.position import HIDDEN, Position

_CELLS_PER_SLICE = 500
_CLUES_PER_SLICE = 60


@dataclass(frozen=True)
class Link:
    pusher: int | None
    limiter: int | None
    own: list[int]  # The pusher's cells that are not shared.
    rest: list[int]  # The limiter's cells that are not shared,
    slack: int  # and how many proven mines it takes among them.

    def clues(self) -> list[int]:
        return [clue for clue in (self.pusher, self.limiter) if clue is not None]


def find_links(position: Position) -> Task[list[Link]]:
    """Every link that could add something, those of one clue first."""
    area = position.board.area
    links: list[Link] = []
    plain_mines = [False] * area  # Those that some clue shows by itself.
    for start in range(0, area, _CELLS_PER_SLICE):
        links += _singles(position, range(start, min(area, start + _CELLS_PER_SLICE)), plain_mines)
        yield 0.9
    undecided = []  # The clues that have a safe cell left,
    hidden_around: list[list[int] | None] = [None] * area  # and their hidden cells.
    for link in links:
        if link.limiter is not None:
            undecided.append(link.limiter)
            hidden_around[link.limiter] = link.rest
    for start in range(0, len(undecided), _CLUES_PER_SLICE):
        for clue in undecided[start : start + _CLUES_PER_SLICE]:
            links += _pairs(position, clue, hidden_around)
        yield 0.9
    return links


def _singles(position: Position, among: range, plain_mines: list[bool]) -> list[Link]:
    steps, shown = position.board.steps, position.shown
    links = []
    for clue in [cell for cell in among if shown[cell] != HIDDEN]:
        cells = [clue + step for step in steps[clue] if shown[clue + step] < 0]
        if len(cells) > shown[clue]:
            links.append(Link(None, clue, [], cells, shown[clue]))
        elif len(cells) > 1 or (len(cells) == 1 and not plain_mines[cells[0]]):
            links.append(Link(clue, None, cells, [], 0))
            for cell in cells:
                plain_mines[cell] = True
    return links


def _pairs(position: Position, pusher: int, hidden_around: list[list[int] | None]) -> list[Link]:
    steps, shown = position.board.steps, position.shown
    cells = hidden_around[pusher] or []
    safe_count = len(cells) - shown[pusher]
    others = [c + step for c in cells for step in steps[c] if hidden_around[c + step] is not None]
    links = []
    for index in range(len(others)):
        limiter = others[index]
        if limiter == pusher or others.index(limiter) < index:
            continue
        pushed = others.count(limiter) - safe_count
        theirs = hidden_around[limiter]
        if theirs is not None and 0 < pushed <= shown[limiter]:
            own = [cell for cell in cells if cell not in theirs]
            rest = [cell for cell in theirs if cell not in cells]
            links.append(Link(pusher, limiter, own, rest, shown[limiter] - pushed))
    return links
