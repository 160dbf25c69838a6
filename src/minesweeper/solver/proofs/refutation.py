"""Lays out a proof by contradiction: suppose the opposite of a cell, and see what breaks."""

from typing import TypeAlias

from minesweeper.solver.answers import Cells, Finding, Rule, Step
from minesweeper.solver.constraint import Constraint

_Supposed: TypeAlias = dict[int, bool]  # Cells taken to be mines (True) or safe.
_Refutation: TypeAlias = tuple[list[Step], set[int]]  # The steps, and the cells that they use.

_MAX_TURNS = 60
_MAX_STEPS = 14


class _TooLongError(Exception):
    pass


def refutation(
    cell: int, finding: Finding, core: list[Constraint], known_mines: Cells, known_safe: Cells
) -> list[Step] | None:
    """Return the steps from the supposition to the clue that breaks, or None if too many."""
    try:
        steps, _ = _Refuter(core, known_mines, known_safe).refute({cell: finding == "safe"})
    except _TooLongError:
        return None
    return steps if len(steps) <= _MAX_STEPS else None


class _Refuter:
    def __init__(self, core: list[Constraint], mines: Cells, safe: Cells) -> None:
        self._core = core
        self._mines = mines
        self._safe = safe
        self._turns = 0

    def refute(self, supposed: _Supposed) -> _Refutation:
        """Follow what is supposed until a clue breaks. Where nothing is forced, try both."""
        self._turns += 1
        if self._turns > _MAX_TURNS:
            raise _TooLongError
        undecided: list[tuple[tuple[int, int], Constraint]] = []
        for constraint in self._core:
            free = [cell for cell in constraint.cells if cell not in supposed]
            mines = [cell for cell in constraint.cells if supposed.get(cell)]
            need = constraint.need - len(mines)
            if not 0 <= need <= len(free):
                step = self._step("too-many" if need < 0 else "too-few", supposed, constraint, [])
                return [step], set(constraint.cells)
            if free:
                # Those that force their cells come first, then those that are already touched.
                is_untouched = free == constraint.cells
                rank = 0 if need in (0, len(free)) else 2 if is_untouched else 1
                undecided.append(((rank, len(free)), Constraint(constraint.clue, free, need)))
        (rank, _), left = min(undecided, key=lambda ranked: ranked[0])
        if rank == 0:
            return self._follow_forced_cells(supposed, left)
        return self._try_both(supposed, left.cells[0])

    def _follow_forced_cells(self, supposed: _Supposed, left: Constraint) -> _Refutation:
        steps, used = self.refute({**supposed, **dict.fromkeys(left.cells, left.need > 0)})
        if used.isdisjoint(left.cells):
            return steps, used
        step = self._step("then-mines" if left.need else "then-safe", supposed, left, left.cells)
        (whole,) = [constraint for constraint in self._core if constraint.clue == left.clue]
        return [step, *steps], used.union(whole.cells)

    def _try_both(self, supposed: _Supposed, cell: int) -> _Refutation:
        as_mine, used = self.refute({**supposed, cell: True})
        if cell not in used:
            return as_mine, used
        as_safe, also_used = self.refute({**supposed, cell: False})
        if cell not in also_used:
            return as_safe, also_used
        trial = self._step("try-mine", supposed, None, [cell])
        retreat = self._step("try-safe", supposed, None, [cell])
        return [trial, *as_mine, retreat, *as_safe], used | also_used

    def _step(
        self, rule: Rule, supposed: _Supposed, by: Constraint | None, cells: list[int]
    ) -> Step:
        are_mines = rule in ("then-mines", "try-mine")
        return Step(
            rule,
            clues=() if by is None else (by.clue,),
            mines=tuple(cells) if are_mines else (),
            safe=() if are_mines else tuple(cells),
            known_mines=(*self._mines, *sorted(cell for cell in supposed if supposed[cell])),
            known_safe=(*self._safe, *sorted(cell for cell in supposed if not supposed[cell])),
        )
