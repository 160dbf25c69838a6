"""Lays out a proof by contradiction: suppose the opposite of a cell, and see what breaks."""

from typing import TypeAlias

from minesweeper.solver.answers import Cells, Finding, Rule, Step
from minesweeper.solver.constraint import Constraint

_Supposed: TypeAlias = dict[int, bool]  # Cells taken to be mines (True) or safe.
_Refutation: TypeAlias = tuple[list[Step], set[int]]  # The steps, and the cells that they use.

_MAX_TURNS = 60
_MAX_STEPS = 14
_FORCING, _TOUCHED, _UNTOUCHED = range(3)  # The order in which to take up constraints.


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
        """Follow what is supposed until a clue breaks. Try a cell both ways if none is forced."""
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
                rank = _UNTOUCHED if free == constraint.cells else _TOUCHED
                if need in (0, len(free)):
                    rank = _FORCING
                undecided.append(((rank, len(free)), Constraint(constraint.clue, free, need)))
        (rank, _), chosen = min(undecided, key=lambda ranked: ranked[0])
        if rank == _FORCING:
            return self._follow_forced_cells(supposed, chosen)
        return self._try_both(supposed, chosen.cells[0])

    def _follow_forced_cells(self, supposed: _Supposed, forcing: Constraint) -> _Refutation:
        """Suppose what a constraint forces, and refute that. Show the step only if it is used."""
        steps, used = self.refute({**supposed, **dict.fromkeys(forcing.cells, forcing.need > 0)})
        if used.isdisjoint(forcing.cells):
            return steps, used
        step = self._step(
            "then-mines" if forcing.need else "then-safe", supposed, forcing, forcing.cells
        )
        (whole,) = [constraint for constraint in self._core if constraint.clue == forcing.clue]
        return [step, *steps], used.union(whole.cells)

    def _try_both(self, supposed: _Supposed, cell: int) -> _Refutation:
        """Refute the cell as a mine and as safe. A refutation that never uses it is enough."""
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
        self, rule: Rule, supposed: _Supposed, constraint: Constraint | None, cells: list[int]
    ) -> Step:
        """Make a step that settles `cells` by the rule, taking all that is supposed as known."""
        are_mines = rule in ("then-mines", "try-mine")
        return Step(
            rule,
            clues=() if constraint is None else (constraint.clue,),
            mines=tuple(cells) if are_mines else (),
            safe=() if are_mines else tuple(cells),
            known_mines=(*self._mines, *sorted(cell for cell in supposed if supposed[cell])),
            known_safe=(*self._safe, *sorted(cell for cell in supposed if not supposed[cell])),
        )
