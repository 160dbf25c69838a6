"""What is known of a position, asked and answered in cells."""

from __future__ import annotations

from typing import TypeVar

from minesweeper.base.tasks import Task, parts_of
from minesweeper.rules.position import Position
from minesweeper.solver.constraint import Constraint
from minesweeper.solver.packed.board import packed_board
from minesweeper.solver.packed.deduction import MAX_ROUNDS, Deduction

T = TypeVar("T")

_CLUES_PER_SLICE = 500


class Knowledge:
    """Which cells are open, safe, mines or unknown. `knowledge_of` makes one."""

    def __init__(self, deduction: Deduction) -> None:
        self._deduction = deduction
        self._packed = deduction.packed
        self.board = deduction.packed.board
        self.mine_count = deduction.mine_count

    def supposing(self, safe: list[int], mines: list[int], number: int | None = None) -> Knowledge:
        """Return a copy with these unknown cells settled. The safe ones show `number` if given."""
        set_of = self._packed.set_of
        return Knowledge(self._deduction.supposing(set_of(safe), set_of(mines), number))

    def copy(self) -> Knowledge:
        return self.supposing([], [])

    def follow_single_clues(self) -> Task[None]:
        """Settle all that clues say one at a time."""
        while self._deduction.follow_single_clues(reveal=False) == MAX_ROUNDS:
            yield 0.1

    def follow_pairs(self) -> Task[None]:
        """Settle all that clues say one or two at a time."""
        yield from self.follow_single_clues()
        while (yield from self._deduction.follow_a_pair()):
            yield from self.follow_single_clues()
            yield 0.1

    def unknown_count(self) -> int:
        return self._deduction.unknown_count()

    def mines_left(self) -> int:
        return self._deduction.mines_left()

    def has_safe_cell(self) -> bool:
        return self._deduction.safe != self._deduction.opened

    def safe_cells(self) -> list[int]:
        """Return the safe cells that are not open yet."""
        return self._packed.cells(self._deduction.safe - self._deduction.opened)

    def mines(self) -> list[int]:
        return self._packed.cells(self._deduction.mined)

    def outside_cells(self) -> list[int]:
        """Return the unknown cells that touch no clue."""
        packed, unknown = self._packed, self._deduction.unknown
        return packed.cells(unknown - packed.touching(self._deduction.opened, unknown))

    def clues_beside_hidden_cells(self) -> list[int]:
        packed, opened = self._packed, self._deduction.opened
        return packed.cells(packed.touching(packed.all - opened, opened))

    def broken_clue(self) -> int | None:
        broken = self._deduction.broken_clues()
        return self._packed.cells(broken)[0] if broken else None

    def label_cells(self, unknown: T, mine: T, safe: T, opened: T) -> list[T]:
        """Return, for each cell, whichever of the four values goes with what is known of it."""
        known = self._deduction
        values = {"0": unknown, "1": mine, "2": safe, "3": opened}
        digits = self._packed.digits(known.mined + (known.safe * 2) + known.opened)
        return [values[digit] for digit in digits]

    def constraints(self) -> Task[list[Constraint]]:
        """Return what the clues still say about the unknown cells."""
        packed, steps = self._packed, self.board.steps
        frontier = self._deduction.frontier()
        needs = packed.digits(self._deduction.needs(frontier))
        unknown = [False] * self.board.area
        for cell in packed.cells(packed.touching(frontier, self._deduction.unknown)):
            unknown[cell] = True
        constraints = []
        yield 0.1
        for clues in parts_of(packed.cells(frontier), _CLUES_PER_SLICE):
            constraints += [
                Constraint(c, [c + s for s in steps[c] if unknown[c + s]], int(needs[c]))
                for c in clues
            ]
            yield 0.1
        return constraints

    def possible_numbers(self, cell: int) -> range:
        """Return the numbers that a cell could show, going only by its neighbours."""
        packed, one = self._packed, self._packed.set_of_one(cell)
        mines = packed.size(packed.touching(one, self._deduction.mined))
        unknown = packed.size(packed.touching(one, self._deduction.unknown))
        return range(mines, mines + unknown + 1)

    def cells_to_guess(self, most_outside: int) -> list[tuple[int, int]]:
        """Return (number of unknown neighbours, cell) for the unknown cells worth a guess.

        They are all the cells that touch a clue, and up to `most_outside` other cells: those
        with the fewest unknown neighbours.
        """
        packed, unknown = self._packed, self._deduction.unknown
        unknowns = packed.around(unknown)
        inside = packed.touching(self._deduction.opened, unknown)
        outside_digits = packed.digits(packed.only(unknowns, unknown - inside))
        outside: list[int] = []
        for digit in "12345678":
            cell = outside_digits.find(digit)
            while cell >= 0 and len(outside) < most_outside:
                outside.append(cell)
                cell = outside_digits.find(digit, cell + 1)
        outside = outside or packed.cells(unknown - inside)[:most_outside]  # Each is walled in.
        digits = packed.digits(unknowns)
        return [(int(digits[cell]), cell) for cell in packed.cells(inside) + outside]


def knowledge_of(position: Position) -> Task[Knowledge]:
    """Build the Knowledge of a position from its numbers and mine total, ignoring its flags."""
    packed = packed_board(position.board)
    yield 0.0
    numbers, opened = packed.pack_shown(position.shown)
    yield 0.0
    return Knowledge(Deduction(packed, position.mine_count, opened, numbers, opened))
