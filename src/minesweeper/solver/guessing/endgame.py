"""Perfect play, by searching every way to go on where few layouts remain.

The search counts the layouts that are lost. Revealing what is safe costs nothing, and parts the
layouts by what they show, until each part is won or *stuck*. In a stuck part, a guess loses the
layouts that have a mine there, and then whatever the rest lose.

A profile of the search names these loops, so they compare with 0 where truth would do.
"""

from minesweeper.base.tasks import Task
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.weighing import Weighing
from minesweeper.solver.guessing.coin_toss import CoinToss
from minesweeper.solver.guessing.layouts import Layouts, Outcomes, list_outcomes

MAX_LAYOUTS = 400
_PATIENCE = 20  # Only made-up positions, such as two mines in a bare strip, take several budgets.


class _Stuck:
    """Layouts that no safe cell tells apart. At least `lost` of them are; if `is_exact`, no more.

    A cell that always shows the same can wait for the end, so it is not among the `telling`.
    """

    def __init__(self, layouts: Layouts, risky: list[Outcomes]) -> None:
        size = layouts.bit_count()
        self.layouts = layouts
        self.telling: list[Outcomes] = []
        self._mines: list[int] = []  # In how many of the layouts each of those is one.
        for outcomes in risky if size > 2 else []:  # A guess among two leaves nothing to tell.
            safe = layouts & outcomes.safe
            for number in outcomes.numbers:
                part = safe & number
                if part != 0:
                    break
            if part != safe:
                self.telling.append(outcomes)
                self._mines.append(size - safe.bit_count())
        self.most_lost = size - 1
        self.is_exact = len(self.telling) == 0
        self.lost = self.most_lost if self.is_exact else min(self._mines)

    def guesses(self) -> list[tuple[int, Outcomes]]:
        """The safest first, each after the number of layouts in which it is a mine."""
        mines, count = self._mines, len(self._mines)
        ranks = sorted([mines[index] * count + index for index in range(count)])
        return [(rank // count, self.telling[rank % count]) for rank in ranks]


class Endgame:
    """Any question can raise TooHardError. `endgame_of` makes one."""

    def __init__(
        self, count: int, outcomes: list[Outcomes], tosses: list[CoinToss], budget: Budget
    ) -> None:
        self.count = count
        self._outcomes = outcomes
        self._safe_in = {each.cell: each.safe for each in outcomes}
        self._budget = budget
        self._parts: dict[str, list[_Stuck]] = {}  # By the layouts, in hexadecimal.
        # Whenever a coin toss is taken, it loses half. So only the other half is searched.
        self._layouts = (1 << count) - 1
        for cell, _ in tosses:
            self._layouts &= self._safe_in[cell]

    def wins(self) -> Task[int]:
        """In how many of the layouts perfect play wins."""
        lost = yield from self._lost(self._layouts, self._outcomes, self.count)
        return self._layouts.bit_count() - lost

    def best_cell(self) -> Task[int]:
        """Of the perfect moves, the safest that can tell something. No cell may be safe."""
        for _, outcomes in _Stuck(self._layouts, self._outcomes).guesses():
            if (yield from self.is_perfect(outcomes.cell)):
                return outcomes.cell
        return max(self._outcomes, key=lambda outcomes: outcomes.safe.bit_count()).cell

    def is_perfect(self, cell: int) -> Task[bool]:
        """Whether revealing this cell now, unless it is in a coin toss, wins as often as can be."""
        safe = self._layouts & self._safe_in[cell]
        spare = safe.bit_count() - (yield from self.wins())
        return spare >= 0 and (yield from self._lost(safe, self._outcomes, spare + 1)) == spare

    def _lost(self, layouts: Layouts, cells: list[Outcomes], limit: int) -> Task[int]:
        """How many perfect play loses, or any number from `limit` up if it is that many."""
        parts = yield from self._stuck_parts(layouts, cells, limit)
        lost = 0
        for part in parts:
            lost = lost + part.lost
        if lost >= limit:
            return lost
        for part in sorted(parts, key=lambda part: part.most_lost):  # The cheap ones may be enough.
            if lost < limit and not part.is_exact:
                others = lost - part.lost
                yield from self._search(part, limit - others)
                lost = others + part.lost
        return lost

    def _search(self, stuck: _Stuck, limit: int) -> Task[None]:
        """Makes `stuck.lost` exact, or else raises it to `limit`."""
        best = min(limit, stuck.most_lost)
        tried: list[Layouts] = []
        for mines, outcomes in stuck.guesses():
            if mines >= best or best == stuck.lost:
                break
            safe = stuck.layouts & outcomes.safe
            if not _is_within_any(safe, tried):  # Or that other cell would do as well.
                tried.append(safe)
                best = min(best, mines + (yield from self._lost(safe, stuck.telling, best - mines)))
        stuck.lost, stuck.is_exact = best, best < limit

    def _stuck_parts(self, whole: Layouts, cells: list[Outcomes], limit: int) -> Task[list[_Stuck]]:
        """All of them, or enough that at least `limit` layouts are lost."""
        known = self._parts
        stuck: list[_Stuck] = []
        waiting = [(whole, cells)]
        lost = 0
        while len(waiting) > 0:
            if lost >= limit:
                return stuck
            layouts, cells = waiting.pop()
            key = hex(layouts)
            if key not in known:
                parts, risky = _reveal_safe_cells(layouts, cells)
                if self._budget.spend(2 + len(cells)):
                    yield 0.5
                if len(parts) != 1 or parts[0] != layouts:
                    waiting += [(part, risky) for part in parts]
                    continue
                known[key] = [_Stuck(layouts, risky)]
            for part in known[key]:
                stuck.append(part)
                lost = lost + part.lost
        known[hex(whole)] = stuck
        return stuck


def endgame_of(weighing: Weighing, tosses: list[CoinToss]) -> Task[Endgame | None]:
    """None if too many layouts remain."""
    count = weighing.layout_count(MAX_LAYOUTS)
    if count is None:
        return None
    budget = Budget(_PATIENCE)
    return Endgame(count, (yield from list_outcomes(weighing, count, budget)), tosses, budget)


def _reveal_safe_cells(
    layouts: Layouts, cells: list[Outcomes]
) -> tuple[list[Layouts], list[Outcomes]]:
    """The parts that their numbers make, and the cells that are neither safe nor mines.

    A part of one layout is won, and left out.
    """
    parts = [layouts] if layouts & (layouts - 1) != 0 else []
    risky = []
    for outcomes in cells:
        safe = layouts & outcomes.safe
        if safe == layouts:
            parts = _parted(parts, outcomes.numbers)
        elif safe != 0:
            risky.append(outcomes)
    return parts, risky


def _parted(wholes: list[Layouts], numbers: list[Layouts]) -> list[Layouts]:
    parts = []
    for whole in wholes:
        rest = whole
        for number in numbers:
            part = rest & number
            if part != 0:
                if part & (part - 1) != 0:
                    parts.append(part)
                rest = rest - part
                if rest == 0:
                    break
    return parts


def _is_within_any(layouts: Layouts, others: list[Layouts]) -> bool:
    return layouts in [layouts & other for other in others]
