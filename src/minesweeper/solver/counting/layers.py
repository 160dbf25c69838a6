"""One step of counting a group: from the states before a box to those after it.

A profile of the odds names these loops, so they avoid `+=` and `dict.get`.
"""

from typing import TypeAlias

from minesweeper.solver.counting.groups import Box
from minesweeper.solver.errors import TooHardError

Polynomial: TypeAlias = int  # Its term k, of a fixed width, counts the layouts with k mines.
_State: TypeAlias = list[int]  # What each constraint still needs, and last a key made from that.

_STATES_PER_LAYER = 3000
SOURCE, TARGET, MINES, FACTOR = range(4)  # Of an edge: from one state to one after the box.


def _pascals_triangle(rows: int) -> list[list[int]]:
    triangle = [[1]]
    for _ in range(rows):
        above = [0, *triangle[-1], 0]
        triangle.append([above[i] + above[i + 1] for i in range(len(above) - 1)])
    return triangle


_CHOOSE = _pascals_triangle(16)


class Layer:
    """The states that follow one box, the ways to reach each, and the edges that lead there."""

    def __init__(
        self,
        box: Box,
        before: list[Polynomial],
        cells_left: list[int],
        stride: int,
        powers: list[int],
    ) -> None:
        self.states: list[_State] = []
        self.ways: list[Polynomial] = []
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


class KeyDigits:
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
