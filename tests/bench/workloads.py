"""Timed work that runs the same under CPython and in the page. Each returns milliseconds."""

from minesweeper.base.tasks import finish
from minesweeper.formats.files import read_text
from minesweeper.rules.options import Options
from minesweeper.rules.size import parse_size
from minesweeper.solver.deal import deal
from minesweeper.solver.hint import find_hint
from minesweeper.solver.odds import find_odds


def timed(now, works):
    times = []
    for work in works:
        began = now()
        finish(work)
        times.append(now() - began)
    return times


def deals(now, size, count, grade="standard"):
    options = Options(parse_size(size), grade=grade)
    board = options.board()
    return timed(
        now, [deal(options, board, seed, seed * 37 % board.area, now) for seed in range(count)]
    )


def odds(now, texts):
    return timed(now, [find_odds(read_text(text)) for text in texts])


def hints(now, texts):
    return timed(now, [find_hint(read_text(text)) for text in texts])
