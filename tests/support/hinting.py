"""Positions from whole games, and what a caption's words promise of its marks."""

import re
from collections import Counter
from dataclasses import replace

from minesweeper.base.tasks import finish
from minesweeper.rules.game import Game
from minesweeper.rules.move import Move
from minesweeper.rules.options import Options
from minesweeper.rules.size import parse_size
from minesweeper.solver.hint import find_hint
from minesweeper.solver.odds import find_odds
from tests.support.dealing import dealt

WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
NAMED = re.compile(
    r"\b(the|a|each) (?:(\w+) )?(circled|boxed|dotted|striped|ticked|marked|starred|framed) "
    r"(\d and \d|\w+)",
    re.IGNORECASE,
)


def positions_in_game(size, seed, shape="flat"):
    """Before each hint of a game in which every guess is lucky."""
    game = Game(dealt(Options(parse_size(size), shape), seed, 0))
    game.play(Move(0, "reveal", 0))
    while not game.over:
        yield game.position()
        cell = finish(find_hint(game.position())).cell
        hidden = [c for c, n in enumerate(game.shown) if n < 0 and not game.layout.has_mine(c)]
        game.play(Move(0, "reveal", cell if cell in hidden else hidden[0]))


def with_mines_flagged(position):
    return replace(position, flags=[p == 1 for p in finish(find_odds(position)).chances])


def assert_marks_are_as_named(caption):
    on_board = Counter(caption.marks.values())
    for article, number, mark, noun in NAMED.findall(caption.text):
        count = on_board["mine" if mark == "marked" else mark]
        if number:
            is_right = count == (WORDS.index(number) if number in WORDS else int(number))
        elif " and " in noun:
            is_right = count == 2
        elif article.lower() != "the" or noun.endswith("s"):
            is_right = count > 1
        else:  # One of a row's ends is "the boxed number beside it", or "the boxed 3" beside a 1.
            is_right = count == 1 or (count == 2 and mark in ("circled", "boxed"))
        assert is_right, (article, number, mark, noun, caption)
