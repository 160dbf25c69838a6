"""Lays the mines for a first reveal."""

from collections.abc import Callable
from dataclasses import replace

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task
from minesweeper.rules.board import Board
from minesweeper.rules.layout import Layout, cells_to_spare, lay_out, scatter
from minesweeper.rules.options import Grade, Options
from minesweeper.solver.errors import TooDenseError

_TIME_LIMIT_MS = 4300
_TRIAL_LIMIT_MS = 1400  # What is dealt in this time will be dealt again within the limit.
_COMFORTABLE_DENSITY = 0.2


def deal(
    options: Options,
    board: Board,
    seed: int,
    first: int,
    now: Callable[[], int],
    limit_ms: int = _TIME_LIMIT_MS,
) -> Task[Layout]:
    """Lay the mines. Only a no-guess deal reads `now`, in ms, and can raise TooDenseError."""
    count, grade, rng = options.size.mines, options.grade, Rng(seed)
    if grade is None:
        spared = cells_to_spare(board, count, first, options.opening)
        mines = yield from scatter(board, count, spared, rng)
        return (yield from lay_out(board, mines))
    from minesweeper.solver.packed.dealer import deal_no_guess  # Few starts need it.

    deadline = now() + limit_ms
    return (yield from deal_no_guess(board, count, first, grade, rng, lambda: now() > deadline))


def nearest_dealable(
    options: Options, board: Board, seed: int, first: int, now: Callable[[], int]
) -> Task[Options | None]:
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
                    yield from deal(trial, board, seed, first, now, _TRIAL_LIMIT_MS)
                    return trial
            except TooDenseError:
                continue
        count = min(int(board.area * _COMFORTABLE_DENSITY), count * 2 // 3)
    return None
