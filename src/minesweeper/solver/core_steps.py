"""Puts proofs by contradiction into words: suppose the cell is a mine, and see what breaks."""

from __future__ import annotations

from typing import TypeAlias

from minesweeper.rules.position import Position
from minesweeper.rules.words import counted
from minesweeper.solver.cores import cells_of
from minesweeper.solver.deduction import Constraint
from minesweeper.solver.proof import (
    CIRCLED,
    CLEAR,
    DOTTED,
    MINE,
    STRIPED,
    TARGET,
    Step,
    are_mines,
    the,
)

Supposed: TypeAlias = dict[int, bool]  # Cells taken to be mines (True) or safe.
Refutation: TypeAlias = tuple[list[Step], set[int]]  # The steps, and the cells that they look at.

_MAX_TURNS = 120


class _TooLongError(Exception):
    pass


def group_steps(
    position: Position, cell: int, core: list[Constraint], mines: list[int]
) -> list[Step]:
    """Why these clues, with the proven `mines` around them, leave no mine for the cell."""
    marks = {CIRCLED: [constraint.clue for constraint in core], MINE: mines, TARGET: [cell]}
    circled = the(marks[CIRCLED], "circled number")
    try:
        steps, _ = _Refuter(position, cell, core, mines).refute({cell: True})
    except _TooLongError:
        text = f"Of all the ways to give {circled} their mines, none puts one in the starred cell."
        return [Step(f"{text} It is safe.", marks)]
    return [
        Step(f"It takes {circled} together. Suppose that the starred cell were a mine.", marks),
        *steps,
        Step("So the starred cell cannot be a mine: it is safe.", marks),
    ]


def total_steps(
    total: int, cell: int, core: list[Constraint], mines: list[int], counts: list[int]
) -> list[Step]:
    """`counts` is how many mines the core's cells and the cell could hold, were it a mine."""
    left = total - len(mines)
    text = f"Count the mines: the total is {total}"
    if mines:
        text += f", and {the(mines, 'marked mine')} leave{'s' * (len(mines) == 1)} {left}"
    if left == 0:
        return [Step(f"{text}, so the starred cell is safe.", {MINE: mines, TARGET: [cell]})]
    if counts[0] > left:
        why = f"that would take at least {counted(counts[0], 'mine')} with the dotted blue cells"
    elif counts[-1] < left:
        why = (
            f"it and the dotted blue cells would hold at most {counted(counts[-1], 'mine')}, "
            "and the other hidden cells have no room for the rest"
        )
    else:
        why = f"the dotted blue cells could not bring the count to exactly {left}"
    marks = {CIRCLED: [c.clue for c in core], DOTTED: cells_of(core, cell), TARGET: [cell]}
    ending = f"If the starred cell were a mine, then by the circled numbers {why}. So it is safe."
    return [Step(f"{text}.", {MINE: mines}), Step(ending, marks)]


class _Refuter:
    def __init__(
        self, position: Position, cell: int, core: list[Constraint], mines: list[int]
    ) -> None:
        self._numbers = position.shown
        self._cell = cell
        self._core = core
        self._mines = mines
        self._turns = 0

    def refute(self, supposed: Supposed) -> Refutation:
        self._turns += 1
        if self._turns > _MAX_TURNS:
            raise _TooLongError
        undecided: list[tuple[int, int, int, Constraint, list[int], int]] = []
        for constraint in self._core:
            free = [cell for cell in constraint.cells if cell not in supposed]
            need = constraint.need - len([c for c in constraint.cells if supposed.get(c)])
            if not 0 <= need <= len(free):
                fault = "too many" if need < 0 else "no room for enough"
                text = f"But then the circled {self._numbers[constraint.clue]} has {fault} mines."
                return [self._step(text, supposed, [constraint.clue], [])], set(constraint.cells)
            if free:
                rank = 0 if need in (0, len(free)) else 1 + (free == constraint.cells)
                undecided.append((rank, len(free), len(undecided), constraint, free, need))
        rank, _, _, constraint, free, need = min(undecided)
        if rank == 0:
            return self._force(supposed, constraint, free, need > 0)
        return self._try_both(supposed, free[0])

    def _force(
        self, supposed: Supposed, constraint: Constraint, cells: list[int], mined: bool
    ) -> Refutation:
        steps, used = self.refute({**supposed, **dict.fromkeys(cells, mined)})
        if used.isdisjoint(cells):
            return steps, used
        striped = the(cells, "striped cell")
        if mined:
            finding = f"has just enough room, so {striped} {are_mines(cells)}"
        else:
            finding = f"has all its mines, so {striped} {'is' if len(cells) == 1 else 'are'} safe"
        text = f"Then the circled {self._numbers[constraint.clue]} {finding}."
        step = self._step(text, supposed, [constraint.clue], cells)
        return [step, *steps], used.union(constraint.cells)

    def _try_both(self, supposed: Supposed, cell: int) -> Refutation:
        as_mine, used = self.refute({**supposed, cell: True})
        if cell not in used:
            return as_mine, used
        as_safe, also_used = self.refute({**supposed, cell: False})
        if cell not in also_used:
            return as_safe, also_used
        trial = self._step("Try a mine in the striped cell too.", supposed, [], [cell])
        retreat = self._step("That fails, so the striped cell would be safe.", supposed, [], [cell])
        return [trial, *as_mine, retreat, *as_safe], used | also_used

    def _step(self, text: str, supposed: Supposed, clues: list[int], striped: list[int]) -> Step:
        marks = {
            CIRCLED: clues,
            MINE: self._mines + [cell for cell in supposed if supposed[cell]],
            CLEAR: [cell for cell in supposed if not supposed[cell]],
            STRIPED: striped,
            TARGET: [self._cell],
        }
        return Step(text, marks)
