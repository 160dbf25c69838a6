"""What overlapping clues say, and the names that players know them by.

Some clues need so many mines that even with all their own cells full, the cells that they share
with others hold all that those *limits* allow. Then their own cells are mines, and the limits'
other cells are safe.
"""

from dataclasses import replace

from minesweeper.rules.board import SIDES, Board
from minesweeper.solver.answers import Cells, Pattern, Step
from minesweeper.solver.constraint import Constraint

_REDUCED: dict[Pattern | None, Pattern] = {
    "1-1": "reduced 1-1",
    "1-2": "reduced 1-2",
    "1-2-1": "reduced 1-2-1",
    "1-2-2-1": "reduced 1-2-2-1",
    "hole": "reduced hole",
}


def overlap(needing: list[Constraint], limits: list[Constraint]) -> Step | None:
    """Return a step if the `needing` clues use up all the mines that the `limits` allow.

    The clues within one list must share no cell.
    """
    needing_cells = [cell for constraint in needing for cell in constraint.cells]
    limit_cells = [cell for constraint in limits for cell in constraint.cells]
    unshared = [cell for cell in needing_cells if cell not in limit_cells]
    if _total_need(needing) - len(unshared) != _total_need(limits):
        return None
    return Step(
        "overlap",
        _clues(needing),
        tuple(unshared),
        tuple([cell for cell in limit_cells if cell not in needing_cells]),
        limits=_clues(limits),
        shared=tuple([cell for cell in needing_cells if cell in limit_cells]),
    )


def as_pattern(board: Board, constraint_at: list[Constraint | None], step: Step) -> Step:
    """Name the pattern of a two-clue overlap, growing a 1-2 into a 1-2-1 or 1-2-2-1 if it can."""
    (clue,), (limit,) = step.clues, step.limits
    direction, constraint = _direction(board, limit, clue), constraint_at[clue]
    shares_one_mine = constraint is not None and constraint.need - len(step.mines) == 1
    if direction is None or not shares_one_mine:
        return step
    down, right = direction
    if not step.mines:
        flanks = board.beside(limit, right, down), board.beside(limit, -right, -down)
        return replace(step, pattern="hole" if set(flanks) <= set(step.shared) else "1-1")
    if len(step.mines) > 1:
        return step
    line = [limit, clue]
    for _ in range(2):
        beyond = board.beside(line[-1], down, right)
        if beyond is None or beyond in line:
            break
        line.append(beyond)
        row = _symmetric_row([constraint_at[cell] for cell in line], step.mines[0])
        if row is not None:
            return row
    return replace(step, pattern="1-2")


def reduced(pattern: Pattern | None) -> Pattern | None:
    return _REDUCED.get(pattern, pattern)


def three_clue_overlap(three: list[Constraint], cell: int) -> Step | None:
    """Overlap one clue with two that share no cell, and return the step if it settles `cell`."""
    for hub in three:
        first, second = pair = [other for other in three if other is not hub]
        if set(first.cells).isdisjoint(second.cells):
            for step in (overlap(pair, [hub]), overlap([hub], pair)):
                if step is not None and cell in step.mines + step.safe:
                    return step
    return None


def three_clue_pattern(board: Board, three: list[Constraint]) -> Pattern:
    """Return "corner" if the three clues lie side by side in an L, and otherwise "triangle"."""
    for hub in three:
        first, second = [_direction(board, hub.clue, c.clue) for c in three if c is not hub]
        if first and second and abs(first[0]) != abs(second[0]):
            return "corner"
    return "triangle"


def _symmetric_row(line: list[Constraint | None], first_mine: int) -> Step | None:
    """Return the step for a line that begins with a 1-2, if it ends with a 2-1."""
    row = [constraint for constraint in line if constraint is not None]
    if [constraint.need for constraint in row] != [1, *[2] * (len(line) - 2), 1]:
        return None
    mirrored = overlap([row[-2]], [row[-1]])
    if mirrored is None:
        return None
    mines = (first_mine, *mirrored.mines)
    if any(len(set(mines) & set(constraint.cells)) != constraint.need for constraint in row):
        return None  # Only on a wrapped board so narrow that the line meets itself.
    safe = {cell for constraint in row for cell in constraint.cells if cell not in mines}
    return Step(
        "row",
        _clues(row[1:-1]),
        tuple(sorted(mines)),
        tuple(sorted(safe)),
        limits=_clues([row[0], row[-1]]),
        pattern="1-2-1" if len(row) == 3 else "1-2-2-1",
    )


def _direction(board: Board, start: int, end: int) -> tuple[int, int] | None:
    """Return the step from one cell to another, or None unless the two share a side."""
    for down, right in SIDES:
        if board.beside(start, down, right) == end:
            return down, right
    return None


def _total_need(constraints: list[Constraint]) -> int:
    return sum([constraint.need for constraint in constraints])


def _clues(constraints: list[Constraint]) -> Cells:
    return tuple(sorted([constraint.clue for constraint in constraints]))
