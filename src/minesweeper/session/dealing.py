"""Which dealer lays the mines for a set of options."""

from __future__ import annotations

from minesweeper.rules.generator import Generator
from minesweeper.rules.layout import Layout, scatter, spared_by
from minesweeper.rules.options import Options
from minesweeper.rules.work import Clock, Work


def deal_layout(options: Options, seed: int, first: int, clock: Clock) -> Work[Layout]:
    board, count, generator = options.board(), options.size.mines, Generator(seed)
    if options.no_guess:
        from minesweeper.solver.no_guess import deal_no_guess  # Too large to load at start-up.

        return (yield from deal_no_guess(board, count, first, generator, clock))
    spared = spared_by(board, count, first, options.opening)
    return Layout(board, scatter(board, count, spared, generator))
