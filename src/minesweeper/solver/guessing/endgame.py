"""Perfect play, by searching every way to go on where few layouts remain.

The search counts the layouts that are lost. Revealing what is safe costs nothing, and parts the
layouts by what they show, until each part is won or *stuck*. In a stuck part, a guess loses the
layouts that have a mine there, and then whatever the rest lose.

A profile of the search names these loops, so they compare with 0 where truth would do.
"""

from minesweeper.base.tasks import Task
from minesweeper.solver.answers import Cells, UnavoidableGroup
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.weighing import Weighing
from minesweeper.solver.guessing.layouts import MAX_LAYOUTS, Layouts, Outcomes, list_outcomes
from minesweeper.solver.guessing.unavoidable import GroupFinder

_BUDGETS = 20  # Only made-up positions, such as two mines in a bare strip, take several budgets.


class _Stuck:
    """A set of layouts that no safe cell tells apart, so that a guess is needed.

    At least `lost` of them are lost; if `is_exact`, no more. A cell that always shows the same
    number can wait for the end, so it is not among the `informative`.
    """

    def __init__(self, layouts: Layouts, risky: list[Outcomes]) -> None:
        size = layouts.bit_count()
        self.layouts = layouts
        self.informative: list[Outcomes] = []
        self._mined_in: list[int] = []  # In how many layouts each of those is a mine.
        for outcomes in risky if size > 2 else []:  # A guess among two leaves nothing to tell.
            safe = layouts & outcomes.safe
            for number in outcomes.numbers:
                part = safe & number
                if part != 0:
                    break
            if part != safe:
                self.informative.append(outcomes)
                self._mined_in.append(size - safe.bit_count())
        self.most_lost = size - 1
        self.is_exact = len(self.informative) == 0
        self.lost = self.most_lost if self.is_exact else min(self._mined_in)

    def guesses(self) -> list[tuple[int, Outcomes]]:
        """Return (layouts with a mine there, outcomes) for each guess, the safest first."""
        mines, count = self._mined_in, len(self._mined_in)
        # Each rank packs (mines, index) into one integer, to be sorted by.
        ranks = sorted([mines[index] * count + index for index in range(count)])
        return [(rank // count, self.informative[rank % count]) for rank in ranks]


class Endgame:
    """The search of one endgame, or one group. Any question can raise TooHardError."""

    def __init__(
        self, count: int, outcomes: list[Outcomes], tossed: list[int], budget: Budget
    ) -> None:
        self.count = count
        self._outcomes = outcomes
        self._safe_in = {each.cell: each.safe for each in outcomes}
        self._budget = budget
        self._parts: dict[str, list[_Stuck]] = {}  # By the layouts, in hexadecimal.
        # Whenever a coin toss is taken, it loses half. So only the other half is searched.
        self._tossed = tossed  # One cell of each toss.
        self._layouts = self._survived_by(())

    def win_chance(self, first: Cells = ()) -> Task[float]:
        """Return the chance of winning with perfect play, after revealing the `first` cells."""
        return (yield from self._layouts_won(first)) / self.count

    def best_cell(self) -> Task[int]:
        """Return the safest perfect move that can tell something. No cell may be safe."""
        if self._tossed:
            return self._tossed[0]
        for _, outcomes in _Stuck(self._layouts, self._outcomes).guesses():
            if (yield from self.is_perfect(outcomes.cell)):
                return outcomes.cell
        return max(self._outcomes, key=lambda outcomes: outcomes.safe.bit_count()).cell

    def is_perfect(self, cell: int) -> Task[bool]:
        """Tell whether revealing this cell now wins most often."""
        safe = self._survived_by((cell,))
        may_lose = safe.bit_count() - (yield from self._layouts_won(()))
        if may_lose < 0:
            return False
        return (yield from self._count_lost(safe, self._outcomes, may_lose + 1)) == may_lose

    def _layouts_won(self, first: Cells) -> Task[int]:
        safe = self._survived_by(first)
        return safe.bit_count() - (yield from self._count_lost(safe, self._outcomes, self.count))

    def _survived_by(self, cells: Cells) -> Layouts:
        """Return the layouts to search on in after revealing these cells and each coin toss."""
        layouts = (1 << self.count) - 1
        for cell in (*cells, *self._tossed):
            layouts = layouts & self._safe_in[cell] or layouts  # A toss may have been taken by now.
        return layouts

    def _count_lost(self, layouts: Layouts, cells: list[Outcomes], limit: int) -> Task[int]:
        """Count the layouts that perfect play loses. From `limit` up, the count is not exact."""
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
        """Try the guesses in a stuck part, until `stuck.lost` is exact or has reached `limit`."""
        best = min(limit, stuck.most_lost)
        tried: list[Layouts] = []
        for mines, outcomes in stuck.guesses():
            if mines >= best or best == stuck.lost:
                break
            safe = stuck.layouts & outcomes.safe
            if not _is_subset_of_any(safe, tried):  # Or that other cell would do as well.
                tried.append(safe)
                lost_later = yield from self._count_lost(safe, stuck.informative, best - mines)
                best = min(best, mines + lost_later)
        stuck.lost, stuck.is_exact = best, best < limit

    def _stuck_parts(self, whole: Layouts, cells: list[Outcomes], limit: int) -> Task[list[_Stuck]]:
        """Reveal all that is safe, and return the stuck parts: all, or enough to lose `limit`."""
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


def endgame_of(weighing: Weighing, finder: GroupFinder) -> Task[Endgame | None]:
    """Set up the search, or return None if too many layouts remain."""
    if weighing.layout_count(MAX_LAYOUTS) is None:
        return None
    groups = yield from finder.two_way_groups(MAX_LAYOUTS)
    tossed = [group.cells[0] for group in groups if group.name == "coin toss"]
    budget = Budget(_BUDGETS)
    count, outcomes = yield from list_outcomes(weighing, budget)
    return Endgame(count, outcomes, tossed, budget)


def endgame_within(weighing: Weighing, group: UnavoidableGroup) -> Task[Endgame]:
    """Set up the search of one group, as if all around it were known. It can be too hard."""
    budget = Budget()
    count, outcomes = yield from list_outcomes(weighing, budget, group.cells)
    return Endgame(count, outcomes, [], budget)


def _reveal_safe_cells(
    layouts: Layouts, cells: list[Outcomes]
) -> tuple[list[Layouts], list[Outcomes]]:
    """Split the layouts by the safe cells' numbers. Return the parts, and the uncertain cells.

    A part of one layout is won, and left out.
    """
    parts = [layouts] if layouts & (layouts - 1) != 0 else []  # If it has two bits or more.
    risky = []
    for outcomes in cells:
        safe = layouts & outcomes.safe
        if safe == layouts:
            parts = _split_by_number(parts, outcomes.numbers)
        elif safe != 0:
            risky.append(outcomes)
    return parts, risky


def _split_by_number(wholes: list[Layouts], numbers: list[Layouts]) -> list[Layouts]:
    """Split each set of layouts by the number that a cell shows. Drop parts of one layout."""
    parts = []
    for whole in wholes:
        rest = whole
        for number in numbers:
            part = rest & number
            if part != 0:
                if part & (part - 1) != 0:  # It has two bits or more.
                    parts.append(part)
                rest = rest - part
                if rest == 0:
                    break
    return parts


def _is_subset_of_any(layouts: Layouts, others: list[Layouts]) -> bool:
    return layouts in [layouts & other for other in others]
