"""Counts the ways to lay mines in one group, by how many mines they use.

One pass goes along the boxes and merges partial layouts that leave the constraints needing the
same; a pass back finds each box's share. A count by number of mines is a polynomial, packed into
one integer that never leaves this module: one multiplication then does the work of a loop.

A profile of the odds puts the two passes first, so their inner loops avoid `+=` and `dict.get`.
"""

from dataclasses import dataclass
from typing import TypeAlias

from minesweeper.base.tasks import Task, parts_of
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.groups import Box, Group
from minesweeper.solver.errors import TooHardError

_Polynomial: TypeAlias = int  # Term k, of `_term_bits` bits, counts the layouts with k mines.
_State: TypeAlias = list[int]  # What each constraint still needs, and last a key made from that.

_STATES_PER_LAYER = 3000
_MAX_CELLS = 1000  # In one group. Beyond it, a single multiplication would hold up the page.
_STATES_PER_SLICE = 100
_EDGES_PER_SLICE = 300
_SOURCE, _TARGET, _MINES, _FACTOR = range(4)  # Of an edge: from one state to one after the box.


def _pascals_triangle(rows: int) -> list[list[int]]:
    triangle = [[1]]
    for _ in range(rows):
        above = [0, *triangle[-1], 0]
        triangle.append([above[i] + above[i + 1] for i in range(len(above) - 1)])
    return triangle


_CHOOSE = _pascals_triangle(16)


@dataclass(frozen=True)
class GroupTally:
    """The layouts of one group, counted by how many mines they use."""

    boxes: list[Box]
    cell_count: int
    fewest: int
    ways: list[int]  # `ways[i]` layouts use `fewest + i` mines,
    box_mines: list[list[int]]  # and between them put `box_mines[b][i]` mines in box b.

    def safe_cells_and_mines(self) -> tuple[list[int], list[int]]:
        """Return the cells that are always safe, and those that are always mines."""
        safe: list[int] = []
        mines: list[int] = []
        layouts = sum(self.ways)
        for index, box in enumerate(self.boxes):
            placed = sum(self.box_mines[index])
            if placed == 0:
                safe += box.cells
            elif placed == layouts * len(box.cells):
                mines += box.cells
        return safe, mines


@dataclass(frozen=True)
class BrokenClue:
    """A clue that cannot hold, so that no layout fits."""

    clue: int


def tally_group(group: Group, budget: Budget) -> Task[GroupTally | BrokenClue]:
    passes = _GroupCounter(group)
    broken = yield from passes.forward(budget)
    if broken is not None:
        return broken
    fewest, ways = passes.ways()
    box_mines = yield from passes.backward(budget, fewest, len(ways))
    return GroupTally(group.boxes, passes.cell_count, fewest, ways, box_mines)


def possible_mine_counts(group: Group, budget: Budget) -> Task[list[int]]:
    """List the numbers of mines that the group can hold, which takes only the first pass."""
    passes = _GroupCounter(group)
    if (yield from passes.forward(budget)) is not None:
        return []
    fewest, ways = passes.ways()
    return [fewest + more for more in range(len(ways)) if ways[more] != 0]


class _GroupCounter:
    def __init__(self, group: Group) -> None:
        self._group = group
        self.cell_count = 0
        for box in group.boxes:
            self.cell_count += len(box.cells)
        if self.cell_count > _MAX_CELLS:
            raise TooHardError
        self._term_bits = self.cell_count + 4
        self._step_cost = 1 + self._term_bits * self._term_bits // 4000  # Long integers are slow.
        self._layers: list[list[_Polynomial]] = [[1]]  # Before each box, for each state.
        self._edges: list[list[list[int]]] = []  # For each box.

    def forward(self, budget: Budget) -> Task[BrokenClue | None]:
        """Count the ways to reach each state, box by box. Return a clue that breaks, if any."""
        constraints = self._group.constraints
        cells_left = [len(constraint.cells) for constraint in constraints]
        states = [[constraint.need for constraint in constraints] + [0]]
        digits = _KeyDigits(len(cells_left))
        one_mine = 2**self._term_bits
        powers = [1]
        for box in self._group.boxes:
            while len(powers) <= len(box.cells):
                powers.append(powers[-1] * one_mine)
            stride = digits.advance(box, cells_left)
            layer = _Layer(box, self._layers[-1], cells_left, stride, powers)
            for part in parts_of(states, _STATES_PER_SLICE):
                if budget.spend(layer.extend_from(part) * self._step_cost):
                    yield 0.6
            states = layer.states
            if len(states) == 0:
                tightest = min(box.members, key=cells_left.__getitem__)
                return BrokenClue(constraints[tightest].clue)
            self._layers.append(layer.ways)
            self._edges.append(layer.edges)
        return None

    def ways(self) -> tuple[int, list[int]]:
        """Return the fewest mines, and the layout counts from there up. Run `forward` first."""
        whole = self._layers[-1][0]
        lowest_bit = whole & -whole
        fewest = (lowest_bit.bit_length() - 1) // self._term_bits
        most = (whole.bit_length() - 1) // self._term_bits
        return fewest, self._terms(whole, fewest, most - fewest + 1)

    def backward(self, budget: Budget, fewest: int, count: int) -> Task[list[list[int]]]:
        """Return `GroupTally.box_mines`, for `count` numbers of mines from `fewest` up."""
        box_mines = []
        ahead = [1]
        for index in range(len(self._edges) - 1, -1, -1):
            before = self._layers[index]
            behind = [0] * len(before)
            mines = 0
            for edges in parts_of(self._edges[index], _EDGES_PER_SLICE):
                for edge in edges:
                    source = edge[_SOURCE]
                    placed = edge[_MINES]
                    onward = ahead[edge[_TARGET]]
                    if placed > 0 and onward != 0:
                        onward = onward * edge[_FACTOR]
                        through = onward * before[source]
                        mines = mines + (through if placed == 1 else through * placed)
                    behind[source] = behind[source] + onward
                if budget.spend(len(edges) * self._step_cost):
                    yield 0.7
            box_mines.append(self._terms(mines, fewest, count))
            ahead = behind
        return box_mines[::-1]

    def _terms(self, polynomial: _Polynomial, first: int, count: int) -> list[int]:
        """Unpack `count` terms of a polynomial, from `first` on. It must have no others."""
        rest = polynomial >> (self._term_bits * first)
        if count == 1:
            return [rest]
        one_mine = 2**self._term_bits
        terms = []
        for _ in range(count):
            terms.append(rest % one_mine)
            rest = rest // one_mine
        return terms


class _Layer:
    """The states that follow one box, the ways to reach each, and the edges that lead there."""

    def __init__(
        self,
        box: Box,
        before: list[_Polynomial],
        cells_left: list[int],
        stride: int,
        powers: list[int],
    ) -> None:
        self.states: list[_State] = []
        self.ways: list[_Polynomial] = []
        self.edges: list[list[int]] = []
        self._box = box
        self._before = before
        self._cells_left = cells_left
        self._stride = stride
        self._powers = powers
        self._index_of: dict[int, int] = {}
        self._states_done = 0

    def extend_from(self, states: list[_State]) -> int:
        """Try every mine count in the box from these states. Return how many edges it made."""
        size = len(self._box.cells)
        members = self._box.members
        choose = _CHOOSE[size]
        before = self._before
        cells_left = self._cells_left
        powers = self._powers
        after = self.ways
        index_of = self._index_of
        edges = self.edges
        edges_before = len(edges)
        source = self._states_done
        for needs in states:
            mines = 0
            most = size
            for member in members:
                need = needs[member]
                if need < most:
                    most = need
                if need - cells_left[member] > mines:
                    mines = need - cells_left[member]
            while mines <= most:
                factor = powers[mines] if choose[mines] == 1 else powers[mines] * choose[mines]
                ways = before[source] if mines == 0 else before[source] * factor
                key = needs[-1] + mines * self._stride
                if key in index_of:
                    target = index_of[key]
                    after[target] = after[target] + ways
                else:
                    target = index_of[key] = len(after)
                    after.append(ways)
                    self.states.append(_after_placing(needs, members, mines, key))
                edges.append([source, target, mines, factor])
                mines = mines + 1
            source = source + 1
        if len(after) > _STATES_PER_LAYER:
            raise TooHardError
        self._states_done = source
        return len(edges) - edges_before


def _after_placing(needs: _State, members: list[int], mines: int, key: int) -> _State:
    """Return the state after `mines` more mines in a box, whose constraints are `members`."""
    if mines == 0:
        return needs
    needs = needs[:]
    for member in members:
        needs[member] = needs[member] - mines
    needs[-1] = key
    return needs


class _KeyDigits:
    """The digits, in base 9, of the key that tells states apart: one per half-done constraint.

    A finished constraint has added the same to every key, so its digit can be used again, and keys
    stay small.
    """

    def __init__(self, count: int) -> None:
        self._digit = [0] * count
        self._free: list[int] = []
        self._next = 1

    def advance(self, box: Box, cells_left: list[int]) -> int:
        """Take the box's cells off `cells_left`. Return what a mine in the box adds to a key."""
        digit = self._digit
        size = len(box.cells)
        stride = 0
        for member in box.members:
            if digit[member] == 0:
                digit[member] = self._free.pop() if len(self._free) > 0 else self._new_digit()
            stride = stride + digit[member]
        for member in box.members:
            cells_left[member] = cells_left[member] - size
            if cells_left[member] == 0:
                self._free.append(digit[member])
        return stride

    def _new_digit(self) -> int:
        self._next *= 9
        return self._next // 9
