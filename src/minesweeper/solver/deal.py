"""Lays the mines for a first reveal."""

from collections.abc import Callable

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task
from minesweeper.rules.board import Board
from minesweeper.rules.layout import Layout, scatter, spared_by
from minesweeper.rules.options import Options


def deal(
    options: Options, board: Board, seed: int, first: int, now: Callable[[], int]
) -> Task[Layout]:
    """`now` is in milliseconds. Only no-guess looks at it, and can raise TooDenseError."""
    count, rng = options.size.mines, Rng(seed)
    if options.no_guess:
        from minesweeper.solver.packed.dealer import deal_no_guess  # Few starts need it.

        return (yield from deal_no_guess(board, count, first, rng, now))
    spared = spared_by(board, count, first, options.opening)
    return Layout(board, scatter(board, count, spared, rng))
