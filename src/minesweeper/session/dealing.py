"""Which dealer lays the mines for a set of options."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task
from minesweeper.rules.layout import Layout, scatter, spared_by
from minesweeper.rules.options import Options


def deal_layout(options: Options, seed: int, first: int, clock: Callable[[], int]) -> Task[Layout]:
    board, count, rng = options.board(), options.size.mines, Rng(seed)
    if options.no_guess:
        from minesweeper.solver.no_guess import deal_no_guess  # Too large to load at start-up.

        return (yield from deal_no_guess(board, count, first, rng, clock))
    spared = spared_by(board, count, first, options.opening)
    return Layout(board, scatter(board, count, spared, rng))
