"""Follows clues one or two at a time, and remembers why each cell is what it is.

A profile of hints names these loops, so they use lists, `len` and positional arguments.
"""

from __future__ import annotations

from dataclasses import dataclass

from minesweeper.base.tasks import Task, parts_of
from minesweeper.rules.position import Position
from minesweeper.solver.answers import Cells, Step
from minesweeper.solver.constraint import Constraint
from minesweeper.solver.proofs.overlaps import as_pattern, overlap, reduced

_UNKNOWN, _MINE, _SAFE, _GIVEN = range(4)
_CLUES_PER_SLICE = 40
_PAIRED_PER_SLICE = 8


@dataclass(frozen=True)
class Inference:
    step: Step
    size: int  # Roughly how many steps it takes, with all that it rests on.


class Derivation:
    """The proofs of cells, found in rounds so that each is a shortest. Pairs come last."""

    def __init__(self, position: Position, clues: list[int], given: list[int]) -> None:
        """Start from the `clues` beside hidden cells, taking the `given` mines as known."""
        self.position = position
        self.safe_inferences: list[Inference] = []  # Each proves some cell safe.
        self._clues = clues
        self._known = [_UNKNOWN] * position.board.area
        for mine in given:
            self._known[mine] = _GIVEN
        self._reasons: dict[int, Inference] = {}
        self._constraint_at: list[Constraint | None] = [None] * position.board.area
        self._changed = clues
        self._unpaired: set[int] = set()

    def follow(self, pairs: bool, past_safe_cells: bool, goal: int | None = None) -> Task[None]:
        """Draw conclusions until the `goal` cell is settled, or nothing more follows.

        With `pairs`, use two clues at a time too. With `past_safe_cells`, build on the cells
        that turn out safe, and not only on the mines.
        """
        while goal not in self._reasons and (self._changed or (pairs and self._unpaired)):
            infer = self._infer_from_single_clues if self._changed else self._infer_from_pairs
            yield from self._record((yield from infer()), past_safe_cells)

    def reason_for(self, cell: int) -> Step | None:
        return self._reasons[cell].step if cell in self._reasons else None

    def constraints(self) -> list[Constraint]:
        """Return what the clues still say about the unknown cells."""
        left = [self._constraint_at[clue] for clue in self._clues]
        return [constraint for constraint in left if constraint is not None]

    def mines_safe_and_unknown(self) -> tuple[list[int], list[int], list[int]]:
        known, shown = self._known, self.position.shown
        kinds: list[list[int]] = [[], [], [], []]
        for cell in range(len(known)):
            if shown[cell] < 0:
                kinds[known[cell]].append(cell)
        return sorted(kinds[_MINE] + kinds[_GIVEN]), kinds[_SAFE], kinds[_UNKNOWN]

    def known_around(self, clues: Cells) -> tuple[Cells, Cells]:
        """Return the known mines that touch these clues, and the known safe cells that do."""
        known, steps = self._known, self.position.board.steps
        around = [c + s for c in clues for s in steps[c] if known[c + s] != _UNKNOWN]
        if len(clues) > 1:
            around = sorted(set(around))
        mines = [cell for cell in around if known[cell] != _SAFE]
        return tuple(mines), tuple([cell for cell in around if known[cell] == _SAFE])

    def steps_behind(self, cells: Cells) -> list[Step]:
        """Return the steps that prove these cells, premises first. Given mines need none."""
        steps: list[Step] = []
        proven: set[int] = set()
        waiting = list(cells[::-1])
        while waiting:
            step = None if waiting[-1] in proven else self.reason_for(waiting[-1])
            if step is None:
                proven.add(waiting.pop())
                continue
            unmet = [cell for cell in step.known_mines + step.known_safe if cell not in proven]
            waiting += unmet[::-1]
            if not unmet:
                steps.append(step)
                proven.update(step.mines + step.safe)
        return steps

    def _infer_from_single_clues(self) -> Task[list[Inference]]:
        """Return what each changed clue settles alone. Keep the undecided clues for pairing."""
        changed, self._changed = self._changed, []
        found = []
        for clues in parts_of(changed, _CLUES_PER_SLICE):
            for clue in clues:
                constraint = self._constraint_at[clue] = self._remaining_constraint(clue)
                if constraint is None:
                    continue
                if 0 < constraint.need < len(constraint.cells):
                    self._unpaired.add(clue)
                else:
                    found.append(self._inference(self._one_clue_step(constraint)))
            yield 0.9
        return found

    def _remaining_constraint(self, clue: int) -> Constraint | None:
        """Return what a clue says of its unknown neighbours, or None if it has none."""
        known, shown = self._known, self.position.shown
        cells = []
        need = shown[clue]
        for step in self.position.board.steps[clue]:
            other = clue + step
            if shown[other] < 0:
                if known[other] == _UNKNOWN:
                    cells.append(other)
                elif known[other] != _SAFE:
                    need = need - 1
        return Constraint(clue, cells, need) if len(cells) > 0 else None

    def _one_clue_step(self, constraint: Constraint) -> Step:
        """Make the step for a decided clue. It rests on known mines or safe cells, not both."""
        clues, cells = (constraint.clue,), tuple(constraint.cells)
        mines, safe = self.known_around(clues)
        if constraint.need == 0:
            return Step("satisfied", clues, (), cells, mines, (), (), (), "satisfied")
        return Step("only-mines-left", clues, cells, (), (), safe, (), (), "only mines left")

    def _infer_from_pairs(self) -> Task[list[Inference]]:
        found = []
        for clues in parts_of(sorted(self._unpaired), _PAIRED_PER_SLICE):
            for clue in clues:
                self._unpaired.remove(clue)
                constraint = self._constraint_at[clue]
                if constraint is not None:
                    found += self._pairs_with(constraint)
            yield 0.9
        return found

    def _pairs_with(self, constraint: Constraint) -> list[Inference]:
        """Return what a clue settles with each clue that overlaps it and has had its own turn."""
        constraint_at, board = self._constraint_at, self.position.board
        steps = board.steps
        others = [
            c + s for c in constraint.cells for s in steps[c] if constraint_at[c + s] is not None
        ]
        found = []
        for other in sorted(set(others) - self._unpaired - {constraint.clue}):
            partner, shared = constraint_at[other], others.count(other)
            if partner is None or shared == len(constraint.cells) == len(partner.cells):
                continue
            for needing, limit in ((constraint, partner), (partner, constraint)):
                if limit.need > 0 and needing.need - limit.need == len(needing.cells) - shared:
                    step = overlap([needing], [limit])
                    if step:
                        step = self.with_known_cells(as_pattern(board, constraint_at, step))
                        found.append(self._inference(step))
        return found

    def with_known_cells(self, step: Step) -> Step:
        """Add the known cells around a step's clues. Known mines reduce its pattern."""
        rule, clues, limits = step.rule, step.clues, step.limits
        mines, safe = self.known_around(clues + limits)
        pattern = reduced(step.pattern) if mines else step.pattern
        return Step(rule, clues, step.mines, step.safe, mines, safe, limits, step.shared, pattern)

    def _inference(self, step: Step) -> Inference:
        """Pair a step with its size: 1, plus the sizes of the proofs that it rests on."""
        size = 1
        premises: list[int] = []
        for cell in step.known_mines + step.known_safe:
            if cell in self._reasons:
                reason = self._reasons[cell]
                if reason.step.clues[0] not in premises:
                    premises.append(reason.step.clues[0])
                    size = size + reason.size
        return Inference(step, size)

    def _record(self, found: list[Inference], past_safe_cells: bool) -> Task[None]:
        """Settle the proven cells, each by its shortest proof, and note the clues around them.

        Of equally short proofs the one with more mines wins: no step has as many as 16.
        """
        known, shown, steps = self._known, self.position.shown, self.position.board.steps
        changed: set[int] = set()
        found.sort(key=lambda inference: inference.size * 16 - len(inference.step.mines))
        for inferences in parts_of(found, _CLUES_PER_SLICE):
            for inference in inferences:
                step = inference.step
                if len(step.safe) > 0:
                    self.safe_inferences.append(inference)
                for cell in step.mines + step.safe if past_safe_cells else step.mines:
                    if known[cell] == _UNKNOWN:
                        known[cell] = _MINE if cell in step.mines else _SAFE
                        self._reasons[cell] = inference
                        changed.update([cell + s for s in steps[cell] if shown[cell + s] >= 0])
            yield 0.9
        self._changed = sorted(changed)
