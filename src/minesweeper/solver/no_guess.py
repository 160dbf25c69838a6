"""Deals layouts that logic alone can finish from a given first cell.

The dealer plays an ordinary layout by deduction. Where it is stuck, it moves mines between cells
that are still unknown, which leaves every earlier deduction valid, and plays on. A layout is handed
out only after a play from scratch that needed no such repair.
"""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task
from minesweeper.rules.board import Board
from minesweeper.rules.layout import Layout, scatter, spared_by
from minesweeper.solver.deduction import MAX_ROUNDS, Deduction
from minesweeper.solver.errors import TooDenseError
from minesweeper.solver.lanes import lanes_for

# Beyond this share of mines, the layouts that can be solved are heaps with a clearing.
MAX_DENSITY = 0.4
TIME_LIMIT_MS = 4300
_COMFORTABLE_DENSITY = 0.2
_PLAYS_PER_SCATTER = 8
_MAX_SCATTERS = 60
# From this density on, this many layouts are passed over if single clues are enough for them.
_PICKY_DENSITY = 0.15
_PICKY_SCATTERS = 4
_CLUES_TO_SAMPLE = 3
_EFFORT_PER_SLICE = 500


def deal_no_guess(
    board: Board, count: int, first: int, rng: Rng, clock: Callable[[], int]
) -> Task[Layout]:
    """Raises TooDenseError if the size has too many mines, or none is found in the time limit."""
    size = f"{board.width}x{board.height}/{count}"
    fewer = min(int(board.area * _COMFORTABLE_DENSITY), count * 3 // 4)
    most = int(board.area * MAX_DENSITY)
    if count > most:
        raise TooDenseError("too-dense", fewer, size=size, most=most)
    deadline = clock() + TIME_LIMIT_MS
    spared = spared_by(board, count, first, opening=True)
    picky = _PICKY_SCATTERS if count >= board.area * _PICKY_DENSITY else 0
    for attempt in range(_MAX_SCATTERS):
        draft = _Draft(board, scatter(board, count, spared, rng), spared, rng)
        for progress in draft.repair_until_solvable():
            if clock() > deadline:
                raise TooDenseError("too-dense-or-large", fewer, size=size)
            yield progress
        if draft.solvable and (draft.needs_pairs or attempt >= picky):
            return Layout(board, draft.cells())
    raise TooDenseError("too-dense-from-cell", fewer, size=size)


class _Draft:
    """A layout whose mines can still move. Sets of cells are packed integers: see `lanes`."""

    def __init__(self, board: Board, mines: list[int], spared: list[int], rng: Rng) -> None:
        self.solvable = False
        self.needs_pairs = False
        self._lanes = lanes_for(board)
        self._mines = self._lanes.set_of(mines)
        self._count = len(mines)
        self._first = self._lanes.one(spared[0])
        self._spared = spared
        self._rng = rng
        self._taken_out = 0  # Mines moved away from the frontier, less those moved to it.

    def cells(self) -> list[int]:
        return self._lanes.cells(self._mines)

    def repair_until_solvable(self) -> Task[None]:
        for _ in range(_PLAYS_PER_SCATTER):
            yield from self._play()
            if self.solvable:
                return

    def _play(self) -> Task[None]:
        """Play from the first cell, repairing on the way. The deduction is told only numbers."""
        lanes = self._lanes
        deduction = Deduction(lanes, self._count, self._first)
        deduction.set_numbers(lanes.around(self._mines), lanes.all)
        self.solvable = True
        self.needs_pairs = False
        effort = 0
        while True:
            rounds = deduction.follow_single_clues(reveal=True)
            effort = effort + (rounds + 6) * lanes.price
            if effort > _EFFORT_PER_SLICE:
                effort = 0
                yield 1 - deduction.unknown_count() / lanes.board.area
            if rounds == MAX_ROUNDS:
                continue
            if not 0 < deduction.mines_left() < deduction.unknown_count():
                return
            if deduction.follow_a_pair():
                self.needs_pairs = True
                continue
            self.solvable = False
            if not self._repair(deduction):
                return
            deduction.set_numbers(lanes.around(self._mines), lanes.all)

    def _repair(self, deduction: Deduction) -> bool:
        """Empty or fill the unknown cells of one clue. False if the play must start again."""
        lanes = self._lanes
        frontier = deduction.frontier()
        if frontier == 0:  # Known mines wall in all that is unknown.
            wall = lanes.touching(deduction.unknown, deduction.mined)
            self._swap_anywhere(wall, self._mines)
            return False
        # Always emptying would sweep the mines into the last corner to be played.
        emptying = self._taken_out <= 0
        movers = self._mines if emptying else lanes.all - self._mines
        clues = lanes.cells(frontier)
        samples = [
            lanes.touching(lanes.one(self._rng.choice(clues)), deduction.unknown)
            for _ in range(_CLUES_TO_SAMPLE)
        ]
        cells = min(samples, key=lambda sample: lanes.count(sample & movers))
        moved = lanes.count(cells & movers)
        partners = deduction.unknown - cells & ~movers
        if lanes.count(partners) < moved:
            self._swap_anywhere(cells & movers, movers)
            return False
        self._swap(cells & movers, partners)
        self._taken_out += moved if emptying else -moved
        return True

    def _swap_anywhere(self, cells: int, alike: int) -> None:
        """Trade one of these cells with any that is not `alike`. Earlier deductions may fall."""
        lanes = self._lanes
        self._swap(self._pick(cells, 1), lanes.all & ~(alike | lanes.set_of(self._spared)))

    def _swap(self, cells: int, partners: int) -> None:
        """Trade what is in these cells with as many of the partners."""
        self._mines ^= cells | self._pick(partners, self._lanes.count(cells))

    def _pick(self, cell_set: int, count: int) -> int:
        lanes = self._lanes
        cells = lanes.cells(cell_set)
        picked = 0
        while lanes.count(picked) < count:
            picked |= lanes.one(self._rng.choice(cells))
        return picked
