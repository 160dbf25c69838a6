"""Deals layouts that logic alone can finish from a given first cell.

The dealer plays an ordinary layout by deduction. Where it is stuck, it moves mines between cells
that are still unknown, which leaves every earlier deduction valid, and plays on. A layout is handed
out only after a play from scratch that needed no such repair.
"""

from collections.abc import Callable

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task
from minesweeper.rules.board import Board
from minesweeper.rules.layout import Layout, scatter, spared_by
from minesweeper.solver.errors import TooDenseError
from minesweeper.solver.packed.board import CellSet, packed_board
from minesweeper.solver.packed.deduction import MAX_ROUNDS, Deduction

# Beyond this share of mines, the layouts that can be solved are heaps with a clearing.
_MAX_DENSITY = 0.4
_TIME_LIMIT_MS = 4300
_COMFORTABLE_DENSITY = 0.2
_PLAYS_PER_SCATTER = 8
_MAX_SCATTERS = 60
# From this density on, this many layouts are passed over if single clues are enough for them.
_PICKY_DENSITY = 0.15
_PICKY_SCATTERS = 4
_CLUES_TO_SAMPLE = 3
_EFFORT_PER_SLICE = 500


def deal_no_guess(
    board: Board, count: int, first: int, rng: Rng, now: Callable[[], int]
) -> Task[Layout]:
    """Raises TooDenseError if the size has too many mines, or none is found in the time limit."""
    size = f"{board.width}x{board.height}/{count}"
    fewer = min(int(board.area * _COMFORTABLE_DENSITY), count * 3 // 4)
    most = int(board.area * _MAX_DENSITY)
    if count > most:
        raise TooDenseError("too-dense", fewer, size=size, most=most)
    deadline = now() + _TIME_LIMIT_MS
    spared = spared_by(board, count, first, opening=True)
    picky = _PICKY_SCATTERS if count >= board.area * _PICKY_DENSITY else 0
    for attempt in range(_MAX_SCATTERS):
        draft = _Draft(board, scatter(board, count, spared, rng), spared, rng)
        for progress in draft.repair_until_solvable():
            if now() > deadline:
                raise TooDenseError("too-dense-or-large", fewer, size=size)
            yield progress
        if draft.solvable and (draft.needs_pairs or attempt >= picky):
            return Layout(board, draft.cells())
    raise TooDenseError("too-dense-from-cell", fewer, size=size)


class _Draft:
    """A layout whose mines can still move."""

    def __init__(self, board: Board, mines: list[int], spared: list[int], rng: Rng) -> None:
        self.solvable = False
        self.needs_pairs = False
        self._packed = packed_board(board)
        self._mines = self._packed.set_of(mines)
        self._count = len(mines)
        self._first = self._packed.one(spared[0])
        self._spared = spared
        self._rng = rng
        self._taken_out = 0  # Mines moved away from the frontier, less those moved to it.

    def cells(self) -> list[int]:
        return self._packed.cells(self._mines)

    def repair_until_solvable(self) -> Task[None]:
        for _ in range(_PLAYS_PER_SCATTER):
            yield from self._play()
            if self.solvable:
                return

    def _play(self) -> Task[None]:
        """Play from the first cell, repairing on the way. The deduction is told only numbers."""
        packed = self._packed
        numbers = packed.around(self._mines)
        deduction = Deduction(packed, self._count, self._first, numbers, packed.all)
        self.solvable = True
        self.needs_pairs = False
        effort = 0
        while True:
            rounds = deduction.follow_single_clues(reveal=True)
            effort += (rounds + 6) * packed.price
            if effort > _EFFORT_PER_SLICE:
                effort = 0
                yield 1 - deduction.unknown_count() / packed.board.area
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
            deduction.change_numbers(packed.around(self._mines))

    def _repair(self, deduction: Deduction) -> bool:
        """Empty or fill the unknown cells of one clue. False if the play must start again."""
        packed = self._packed
        frontier = deduction.frontier()
        if frontier == 0:  # Known mines wall in all that is unknown.
            wall = packed.touching(deduction.unknown, deduction.mined)
            self._swap_anywhere(wall, self._mines)
            return False
        # Always emptying would sweep the mines into the last corner to be played.
        emptying = self._taken_out <= 0
        movers = self._mines if emptying else packed.all - self._mines
        clues = packed.cells(frontier)
        samples = [
            packed.touching(packed.one(self._rng.choice(clues)), deduction.unknown)
            for _ in range(_CLUES_TO_SAMPLE)
        ]
        cells = min(samples, key=lambda sample: packed.size(sample & movers))
        moved = packed.size(cells & movers)
        partners = (deduction.unknown - cells) & ~movers
        if packed.size(partners) < moved:
            self._swap_anywhere(cells & movers, movers)
            return False
        self._swap(cells & movers, partners)
        self._taken_out += moved if emptying else -moved
        return True

    def _swap_anywhere(self, cells: CellSet, alike: CellSet) -> None:
        """Trade one of these cells with any that is not `alike`. Earlier deductions may fall."""
        packed = self._packed
        self._swap(self._pick(cells, 1), packed.all & ~(alike | packed.set_of(self._spared)))

    def _swap(self, cells: CellSet, partners: CellSet) -> None:
        """Trade what is in these cells with as many of the partners."""
        self._mines ^= cells | self._pick(partners, self._packed.size(cells))

    def _pick(self, cell_set: CellSet, count: int) -> CellSet:
        packed = self._packed
        cells = packed.cells(cell_set)
        picked = 0
        while packed.size(picked) < count:
            picked |= packed.one(self._rng.choice(cells))
        return picked
