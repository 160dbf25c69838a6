"""Timed work that runs the same under CPython and in the page. Each returns milliseconds."""

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import finish
from minesweeper.formats.reading import read_text
from minesweeper.rules.options import Options
from minesweeper.rules.size import parse_size
from minesweeper.solver.deal import deal
from minesweeper.solver.hint import find_hint
from minesweeper.solver.odds import find_odds
from minesweeper.solver.review import full_review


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
    return timed(now, [deal(options, board, seed, seed * 37 % board.area) for seed in range(count)])


def odds(now, texts):
    return timed(now, [find_odds(finish(read_text(text))) for text in texts])


def hints(now, texts):
    return timed(now, [find_hint(finish(read_text(text)), 0) for text in texts])


def longest_steps(now, kind, texts):
    """Of each task, until it ends or is refused."""
    return [_longest_step(now, _TASKS[kind](text)) for text in texts]


def _deal(text):
    size, _, grade = text.partition(" ")
    options = Options(parse_size(size), grade=grade or None)
    return deal(options, options.board(), 1, 0)


_TASKS = {
    "odds": lambda text: find_odds(finish(read_text(text))),
    "hint": lambda text: find_hint(finish(read_text(text)), 0),
    "review": lambda text: full_review(finish(read_text(text)).recording()),
    "deal": _deal,
}


def _longest_step(now, task):
    longest, is_running = 0, True
    while is_running:
        began = now()
        try:
            next(task)
        except (StopIteration, InputError):
            is_running = False
        longest = max(longest, now() - began)
    return longest
