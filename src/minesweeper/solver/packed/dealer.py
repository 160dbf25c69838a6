"""Deals layouts that logic alone can finish from a given first cell.

The dealer plays an ordinary layout by the deductions that its grade allows. Where it is stuck, it
moves mines between cells that are still unknown, which leaves every earlier deduction valid, and
plays on. A layout is handed out only after a play from scratch that needed no such repair.
"""

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task, reporting
from minesweeper.rules.board import Board
from minesweeper.rules.layout import Layout, cells_to_spare, lay_out, scatter
from minesweeper.rules.options import Grade
from minesweeper.solver.packed.board import CellSet, packed_board
from minesweeper.solver.packed.deduction import MAX_ROUNDS, Deduction
from minesweeper.solver.packed.obstacles import SPARSE_DENSITY, Obstacles

_PLAYS_PER_SCATTER = 8
_MAX_SCATTERS: dict[Grade, int] = {"gentle": 200, "standard": 200, "hard": 3000}
# From this density on, this many standard layouts are passed over if single clues are enough.
_PICKY_DENSITY = 0.15
_PICKY_SCATTERS = 4
# On a sparse board few layouts need a group, unless mines crowd the first opening: within how
# many cells of it, and how densely.
_CROWDINGS = ((1, 0.5), (3, 0.22), (2, 0.24), (3, 0.22))
_CLUES_TO_SAMPLE = 3
_CELLS_TO_SUPPOSE = 30
_EFFORT_PER_SLICE = 500


def deal_no_guess(
    board: Board, count: int, first: int, grade: Grade, rng: Rng, most_effort: int
) -> Task[Layout]:
    """Deal a layout, or raise TooDenseError. Progress is how near it is to giving up."""
    obstacles = Obstacles(board, count, first)
    obstacles.refuse_if_hopeless()
    spared = cells_to_spare(board, count, first, opening=True)
    is_picky = grade == "standard" and count >= board.area * _PICKY_DENSITY
    some_were_too_easy = False
    attempts, earlier_effort, progress = _MAX_SCATTERS[grade], 0, 0.0
    for attempt in range(attempts):
        mines = yield from reporting(progress, scatter(board, count, spared, rng))
        draft = _Draft(board, mines, spared, grade, rng)
        if grade == "hard" and count < board.area * SPARSE_DENSITY:
            draft.crowd_first_cell(*_CROWDINGS[attempt % len(_CROWDINGS)])
        for _ in draft.repair_until_solvable():
            used_up = max(attempt / attempts, (earlier_effort + draft.effort) / most_effort)
            if used_up > 1:
                raise obstacles.after_all_effort(some_were_too_easy)
            progress = used_up**0.5  # Most deals end early, and the bar should move for them too.
            yield progress
        if draft.solvable and draft.is_hard_enough(is_picky and attempt < _PICKY_SCATTERS):
            return (yield from reporting(1.0, lay_out(board, draft.mine_cells())))
        earlier_effort += draft.effort
        some_were_too_easy = some_were_too_easy or (draft.solvable and grade == "hard")
    raise obstacles.after_all_attempts(some_were_too_easy)


class _Draft:
    """A layout whose mines can still move. Its tasks pause, but cannot tell their progress."""

    def __init__(
        self, board: Board, mines: list[int], spared: list[int], grade: Grade, rng: Rng
    ) -> None:
        self.solvable = False
        self.effort = 0  # Rounds of deduction so far, weighted by the size of the board.
        self._needs_pairs = False
        self._needs_group = False
        self._packed = packed_board(board)
        self._mines = self._packed.set_of(mines)
        self._count = len(mines)
        self._first = self._packed.set_of_one(spared[0])
        self._spared = spared
        self._grade = grade
        self._rng = rng
        self._taken_out = 0  # Mines moved away from the frontier, less those moved to it.
        self._effort_at_pause = 0

    def mine_cells(self) -> list[int]:
        return self._packed.cells(self._mines)

    def is_hard_enough(self, picky: bool) -> bool:
        """Tell whether the play fits the grade. If `picky`, single clues alone are too easy."""
        if self._grade == "hard":
            return self._needs_group
        return self._needs_pairs or not picky

    def crowd_first_cell(self, reach: int, density: float) -> None:
        """Move mines in, until the cells within `reach` of the first opening are this dense."""
        packed = self._packed
        near = spared = packed.set_of(self._spared)
        for _ in range(reach):
            near |= packed.touching(near, packed.all)
        ring, far_mines = near - spared, self._mines & ~near
        lacking = int(packed.size(ring) * density + 0.5) - packed.size(ring & self._mines)
        moved = self._pick_at_random(far_mines, min(lacking, packed.size(far_mines)))
        self._swap(moved, ring & ~self._mines)

    def repair_until_solvable(self) -> Task[None]:
        """Play a few times, until no repair is needed. Give up if too easy to be "hard"."""
        yield 0.0
        for _ in range(_PLAYS_PER_SCATTER):
            yield from self._play()
            if self.solvable or (self._grade == "hard" and not self._needs_group):
                return

    def _play(self) -> Task[None]:
        """Play from the first cell, repairing on the way. The deduction is told only numbers."""
        packed, grade = self._packed, self._grade
        numbers = packed.around(self._mines)
        deduction = Deduction(packed, self._count, self._first, numbers, packed.all)
        self.solvable = True
        self._needs_pairs = self._needs_group = False
        while True:
            rounds = deduction.follow_single_clues(reveal=True)
            if self._should_pause(rounds + 6):
                yield 0.0
            if rounds == MAX_ROUNDS:
                continue
            left = deduction.mines_left()
            # Only a standard board may end with cells that are safe because no mine is left.
            if left == deduction.unknown_count() or (left == 0 and grade == "standard"):
                return
            if grade != "gentle" and (yield from deduction.follow_a_pair()):
                self._needs_pairs = True
            elif grade == "hard" and (yield from self._follow_a_group(deduction)):
                self._needs_group = True
            else:
                self.solvable = False
                if not self._repair(deduction):
                    return
                deduction.change_numbers(packed.around(self._mines))

    def _follow_a_group(self, deduction: Deduction) -> Task[bool]:
        """Prove a cell safe as a player could: a mine there would force a clue to break."""
        packed = self._packed
        if packed.size(deduction.frontier()) < 3:
            return False
        beside_clues = packed.touching(deduction.opened, deduction.unknown)
        for cell in packed.cells(beside_clues & ~self._mines)[:_CELLS_TO_SUPPOSE]:
            if (yield from deduction.refute_mine(packed.set_of_one(cell))):
                return True
            if self._should_pause(12):
                yield 0.0
        return False

    def _should_pause(self, rounds: int) -> bool:
        """Count the effort of so many rounds of deduction, and tell whether to yield now."""
        self.effort += rounds * self._packed.round_cost
        if self.effort - self._effort_at_pause <= _EFFORT_PER_SLICE:
            return False
        self._effort_at_pause = self.effort
        return True

    def _repair(self, deduction: Deduction) -> bool:
        """Empty or fill the unknown cells of one clue. Return False if play must start again."""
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
            packed.touching(packed.set_of_one(self._rng.choice(clues)), deduction.unknown)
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
        """Swap one of `cells` with any unspared cell outside `alike`. This may undo deductions."""
        packed = self._packed
        unlike = packed.all & ~(alike | packed.set_of(self._spared))
        self._swap(self._pick_at_random(cells, 1), unlike)

    def _swap(self, cells: CellSet, partners: CellSet) -> None:
        """Swap the contents of `cells` with as many `partners`, which must hold the opposite."""
        self._mines ^= cells | self._pick_at_random(partners, self._packed.size(cells))

    def _pick_at_random(self, cell_set: CellSet, count: int) -> CellSet:
        packed = self._packed
        cells = packed.cells(cell_set)
        picked = 0
        while packed.size(picked) < count:
            picked |= packed.set_of_one(self._rng.choice(cells))
        return picked
