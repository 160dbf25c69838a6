"""Lays the mines for a first reveal."""

from collections.abc import Callable
from dataclasses import replace

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task
from minesweeper.rules.board import Board
from minesweeper.rules.layout import Layout, lay_out, scatter, spared_by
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
    """`now` is in milliseconds. Only no-guess looks at it, and can raise TooDenseError."""
    count, grade, rng = options.size.mines, options.grade, Rng(seed)
    if grade is None:
        mines = yield from scatter(
            board, count, spared_by(board, count, first, options.opening), rng
        )
        return (yield from lay_out(board, mines))
    from minesweeper.solver.packed.dealer import deal_no_guess  # Few starts need it.

    deadline = now() + limit_ms
    return (yield from deal_no_guess(board, count, first, grade, rng, lambda: now() > deadline))


def next_best(
    options: Options, board: Board, seed: int, first: int, now: Callable[[], int]
) -> Task[Options | None]:
    """For options that could not be dealt: the nearest no-guess ones that are, with this seed."""
    grades: list[Grade | None] = (
        ["hard", "standard"] if options.grade == "hard" else [options.grade]
    )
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
