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
    cell: int, finding: Finding, core: list[Constraint], mines: Cells, safe: Cells
) -> list[Step] | None:
    """From the supposition to the clue that breaks, given these known cells. None if too long."""
    try:
        steps, _ = _Refuter(core, mines, safe).refute({cell: finding == "safe"})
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
                rank = 0 if need in (0, len(free)) else 2 if free == constraint.cells else 1
                undecided.append(((rank, len(free)), Constraint(constraint.clue, free, need)))
        (rank, _), left = min(undecided, key=lambda ranked: ranked[0])
        return self._force(supposed, left) if rank == 0 else self._try_both(supposed, left.cells[0])

    def _force(self, supposed: _Supposed, left: Constraint) -> _Refutation:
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
            () if by is None else (by.clue,),
            tuple(cells) if are_mines else (),
            () if are_mines else tuple(cells),
            (*self._mines, *sorted(cell for cell in supposed if supposed[cell])),
            (*self._safe, *sorted(cell for cell in supposed if not supposed[cell])),
        )
