"""Counts the ways to lay mines in one group, by how many mines they use.

One pass goes along the boxes and merges partial layouts that leave the constraints needing the
same; a pass back finds each box's share. A count by number of mines is a polynomial, packed into
one integer with `_width` bits a term: one multiplication then does the work of a loop.
"""

from __future__ import annotations

from minesweeper.base.tasks import Task
from minesweeper.solver.errors import TooHardError
from minesweeper.solver.groups import Box, Group

MAX_EFFORT = 250_000  # About three seconds and 100 MB in a browser.
_EFFORT_PER_SLICE = 500
_STATES_PER_LAYER = 3000  # A layer is done in one go, so this bounds the longest pause.


def _pascal(rows: int) -> list[list[int]]:
    triangle = [[1]]
    for _ in range(rows):
        above = [0, *triangle[-1], 0]
        triangle.append([above[i] + above[i + 1] for i in range(len(above) - 1)])
    return triangle


_CHOOSE = _pascal(16)


class Budget:
    """Bounds the time and memory that one question may take."""

    def __init__(self) -> None:
        self._spent = 0
        self._next_pause = _EFFORT_PER_SLICE

    def spend(self, effort: int) -> bool:
        """True when it is time to yield. Raises TooHardError past the bound."""
        spent = self._spent = self._spent + effort
        if spent < self._next_pause:
            return False
        if spent > MAX_EFFORT:
            raise TooHardError
        self._next_pause = spent + _EFFORT_PER_SLICE
        return True


class Tally:
    """After `count`: `ways[i]` layouts of the group use `fewest + i` mines.

    With no layout at all, `ways` is empty and `broken` is a clue that cannot hold.
    """

    def __init__(self, group: Group) -> None:
        self.boxes = group.boxes
        self.fewest = 0
        self.ways: list[int] = []
        self.broken: int | None = None
        self.box_mines: list[
            list[int]
        ] = []  # After `share_out`: like `ways`, for each box's mines.
        self._constraints = group.constraints
        self.cell_count = 0
        for box in group.boxes:
            self.cell_count += len(box.cells)
        self._width = self.cell_count + 4
        self._price = 1 + self._width * self._width // 4000  # Long integers cost more.
        self._layers: list[list[int]] = [[1]]  # Before each box: each state's polynomial.
        self._edges: list[list[list[int]]] = []  # For each box: from state, to state, mines, term.

    def count(self, budget: Budget) -> Task[None]:
        rooms = [len(constraint.cells) for constraint in self._constraints]
        states = [[constraint.need for constraint in self._constraints] + [0]]
        digits = _Digits(len(rooms))
        unit = 2**self._width
        powers = [1]
        for box in self.boxes:
            while len(powers) <= len(box.cells):
                powers.append(powers[-1] * unit)
            states = self._cross(box, states, rooms, digits.advance(box, rooms), powers)
            if len(states) == 0:
                self.broken = self._constraints[min(box.members, key=rooms.__getitem__)].clue
                return
            if budget.spend(len(self._edges[-1]) * self._price):
                yield 0.6
        packed = self._layers[-1][0]
        self.fewest = ((packed & -packed).bit_length() - 1) // self._width
        self.ways = self._unpack(packed, (packed.bit_length() - 1) // self._width - self.fewest + 1)

    def share_out(self, budget: Budget) -> Task[None]:
        ahead = [1]
        for index in range(len(self.boxes) - 1, -1, -1):
            before = self._layers[index]
            behind = [0] * len(before)
            mines = 0
            for edge in self._edges[index]:
                onward = ahead[edge[1]]
                if edge[2] > 0 and onward != 0:
                    onward = onward * edge[3]
                    weighted = onward * before[edge[0]]
                    mines = mines + (weighted if edge[2] == 1 else weighted * edge[2])
                behind[edge[0]] = behind[edge[0]] + onward
            self.box_mines.append(self._unpack(mines, len(self.ways)))
            ahead = behind
            if budget.spend(len(self._edges[index]) * self._price):
                yield 0.7
        self.box_mines.reverse()
        self._layers = []
        self._edges = []

    def _cross(
        self, box: Box, states: list[list[int]], rooms: list[int], stride: int, powers: list[int]
    ) -> list[list[int]]:
        """Put each possible number of mines in the box. A state is the needs, then their key."""
        size = len(box.cells)
        members = box.members
        choose = _CHOOSE[size]
        before = self._layers[-1]
        after: list[int] = []
        reached: list[list[int]] = []
        index_of: dict[int, int] = {}
        edges = []
        source = 0
        for needs in states:
            mines = 0
            most = size
            for member in members:
                need = needs[member]
                if need < most:
                    most = need
                if need - rooms[member] > mines:
                    mines = need - rooms[member]
            while mines <= most:
                term = powers[mines] if choose[mines] == 1 else powers[mines] * choose[mines]
                ways = before[source] if mines == 0 else before[source] * term
                key = needs[-1] + mines * stride
                if key in index_of:  # In Brython, `get` takes 20 microseconds to miss.
                    target = index_of[key]
                    after[target] = after[target] + ways
                else:
                    target = index_of[key] = len(after)
                    after.append(ways)
                    reached.append(_after_placing(needs, members, mines, key))
                edges.append([source, target, mines, term])
                mines = mines + 1
            source = source + 1
        if len(after) > _STATES_PER_LAYER:
            raise TooHardError
        self._layers.append(after)
        self._edges.append(edges)
        return reached

    def _unpack(self, packed: int, count: int) -> list[int]:
        packed = packed >> self._width * self.fewest
        if count == 1:
            return [packed]
        unit = 2**self._width
        terms = []
        for _ in range(count):
            terms.append(packed % unit)
            packed = packed // unit
        return terms


def _after_placing(needs: list[int], members: list[int], mines: int, key: int) -> list[int]:
    if mines == 0:
        return needs
    needs = needs[:]
    for member in members:
        needs[member] = needs[member] - mines
    needs[-1] = key
    return needs


class _Digits:
    """Gives each half-done constraint a digit of the key that tells states apart.

    A finished constraint has added the same to every key, so its digit can be used again, and keys
    stay small.
    """

    def __init__(self, count: int) -> None:
        self._digit = [0] * count
        self._free: list[int] = []
        self._next = 1

    def advance(self, box: Box, rooms: list[int]) -> int:
        """Take the box's cells out of `rooms`. Returns what a mine in the box adds to a key."""
        digit = self._digit
        size = len(box.cells)
        stride = 0
        for member in box.members:
            if digit[member] == 0:
                digit[member] = self._free.pop() if len(self._free) > 0 else self._fresh()
            stride = stride + digit[member]
        for member in box.members:
            rooms[member] = rooms[member] - size
            if rooms[member] == 0:
                self._free.append(digit[member])
        return stride

    def _fresh(self) -> int:
        self._next *= 9
        return self._next // 9
