"""Deals without a page."""

from minesweeper.base.tasks import finish
from minesweeper.solver.deal import deal


def dealt(options, seed, first):
    return finish(deal(options, options.board(), seed, first))
