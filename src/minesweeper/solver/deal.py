"""Lays the mines for a first reveal."""

from dataclasses import replace

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task
from minesweeper.rules.board import Board
from minesweeper.rules.layout import Layout, cells_to_spare, lay_out, scatter
from minesweeper.rules.options import Grade, Options
from minesweeper.solver.errors import TooDenseError

# A deal is bounded by its work and never by time, so that a seed gives the same on every device.
# Lowering the bound would refuse seeds that players have shared.
_MOST_EFFORT = 12_000_000
_TRIAL_EFFORT = 1_500_000  # Only what is quick to deal is offered in place of a refused board.
_COMFORTABLE_DENSITY = 0.2


def deal(
    options: Options, board: Board, seed: int, first: int, most_effort: int = _MOST_EFFORT
) -> Task[Layout]:
    """Lay the mines. Only a no-guess deal can run out of effort, or raise TooDenseError."""
    count, grade, rng = options.size.mines, options.grade, Rng(seed)
    if grade is None:
        spared = cells_to_spare(board, count, first, options.opening)
        mines = yield from scatter(board, count, spared, rng)
        return (yield from lay_out(board, mines))
    from minesweeper.solver.packed.dealer import deal_no_guess  # Few starts need it.

    return (yield from deal_no_guess(board, count, first, grade, rng, most_effort))


def nearest_dealable(options: Options, board: Board, seed: int, first: int) -> Task[Options | None]:
    """Find no-guess options that this seed can deal, with an easier grade or fewer mines."""
    grades: list[Grade | None] = [options.grade]
    if options.grade == "hard":
        grades.append("standard")
    count = options.size.mines
    while count > 0:
        for grade in grades:
            trial = replace(options, size=replace(options.size, mines=count), grade=grade)
            try:
                if trial != options:
                    yield from deal(trial, board, seed, first, _TRIAL_EFFORT)
                    return trial
            except TooDenseError:
                continue
        count = min(int(board.area * _COMFORTABLE_DENSITY), count * 2 // 3)
    return None
