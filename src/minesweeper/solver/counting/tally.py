"""Counts the ways to lay mines in one group, by how many mines they use.

One pass goes along the boxes and merges partial layouts that leave the constraints needing the
same; a pass back finds each box's share. A count by number of mines is a polynomial, packed into
one integer that never leaves the package: one multiplication then does the work of a loop.

A profile of the odds puts the two passes first, so their inner loops avoid `+=` and `dict.get`.
"""

from dataclasses import dataclass

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task, parts_of
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.groups import Group
from minesweeper.solver.counting.layers import (
    FACTOR,
    MINES,
    SOURCE,
    TARGET,
    KeyDigits,
    Layer,
    Polynomial,
)
from minesweeper.solver.errors import TooHardError

_MAX_CELLS = 1000  # In one group. Beyond it, a single multiplication would hold up the page.
_STATES_PER_SLICE = 100
_EDGES_PER_SLICE = 300


@dataclass(frozen=True)
class GroupTally:
    """The layouts of one group, counted by how many mines they use."""

    group: Group
    cell_count: int
    fewest: int
    ways: list[int]  # `ways[i]` layouts use `fewest + i` mines,
    box_mines: list[list[int]]  # and between them put `box_mines[b][i]` mines in box b.

    def safe_cells_and_mines(self) -> tuple[list[int], list[int]]:
        """Return the cells that are always safe, and those that are always mines."""
        safe: list[int] = []
        mines: list[int] = []
        layouts = sum(self.ways)
        for index, box in enumerate(self.group.boxes):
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
    return GroupTally(group, passes.cell_count, fewest, ways, box_mines)


def possible_mine_counts(group: Group, budget: Budget) -> Task[list[int]]:
    """List the numbers of mines that the group can hold, which takes only the first pass."""
    passes = _GroupCounter(group)
    if (yield from passes.forward(budget)) is not None:
        return []
    fewest, ways = passes.ways()
    return [fewest + more for more in range(len(ways)) if ways[more] != 0]


def draw_in_group(group: Group, mines: int, rng: Rng, budget: Budget) -> Task[list[int]]:
    """Draw evenly one of the group's layouts that have this many mines, and return its mines."""
    passes = _GroupCounter(group)
    yield from passes.forward(budget)
    return (yield from passes.draw(mines, rng, budget))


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
        self._layers: list[list[Polynomial]] = [[1]]  # Before each box, for each state.
        self._edges: list[list[list[int]]] = []  # For each box.

    def forward(self, budget: Budget) -> Task[BrokenClue | None]:
        """Count the ways to reach each state, box by box. Return a clue that breaks, if any."""
        constraints = self._group.constraints
        cells_left = [len(constraint.cells) for constraint in constraints]
        states = [[constraint.need for constraint in constraints] + [0]]
        digits = KeyDigits(len(cells_left))
        one_mine = 2**self._term_bits
        powers = [1]
        for box in self._group.boxes:
            while len(powers) <= len(box.cells):
                powers.append(powers[-1] * one_mine)
            stride = digits.advance(box, cells_left)
            layer = Layer(box, self._layers[-1], cells_left, stride, powers)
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
                    source = edge[SOURCE]
                    placed = edge[MINES]
                    onward = ahead[edge[TARGET]]
                    if placed > 0 and onward != 0:
                        onward = onward * edge[FACTOR]
                        through = onward * before[source]
                        mines = mines + (through if placed == 1 else through * placed)
                    behind[source] = behind[source] + onward
                if budget.spend(len(edges) * self._step_cost):
                    yield 0.7
            box_mines.append(self._terms(mines, fewest, count))
            ahead = behind
        return box_mines[::-1]

    def draw(self, mines: int, rng: Rng, budget: Budget) -> Task[list[int]]:
        """Walk back along the edges, taking each as often as layouts with `mines` mines do."""
        cells: list[int] = []
        state, one_mine = 0, 2**self._term_bits
        for index in range(len(self._edges) - 1, -1, -1):
            before, shift = self._layers[index], self._term_bits * (mines - len(cells))
            edges = [edge for edge in self._edges[index] if edge[TARGET] == state]
            ways = [(before[edge[SOURCE]] * edge[FACTOR] >> shift) % one_mine for edge in edges]
            edge = edges[rng.weighted_index(ways) if len(edges) > 1 else 0]
            cells += rng.sample(self._group.boxes[index].cells, edge[MINES])
            state = edge[SOURCE]
            if budget.spend(len(edges) * self._step_cost):
                yield 0.7
        return cells

    def _terms(self, polynomial: Polynomial, first: int, count: int) -> list[int]:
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
