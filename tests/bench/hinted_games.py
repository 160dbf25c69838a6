"""Plays Expert by hints: `python hinted_games.py corner|opening FIRST_SEED STOP`.

It prints a 1 for each win and a 0 for each loss, and runs with an earlier commit's source too.
"""

import sys

from minesweeper.base.tasks import finish
from minesweeper.rules.game import Game
from minesweeper.rules.move import Move
from minesweeper.rules.options import Options
from minesweeper.rules.size import parse_size
from minesweeper.solver.deal import deal
from minesweeper.solver.hint import find_hint
from minesweeper.solver.odds import find_odds

STARTS = {
    "corner": (Options(parse_size("expert"), opening=False), 0),
    "opening": (Options(parse_size("expert")), 3 * 30 + 3),  # Row 4, column 4.
}


def is_won(seed, options, first):
    """Safe cells are opened in bulk: hints would name each in turn and reach the same position."""
    game = Game(finish(deal(options, options.board(), seed, first)))
    cells = [first]
    while True:
        for cell in cells:
            game.play(Move(0, "reveal", cell))
        if game.over:
            return game.state == "won"
        position = game.position()
        chances = finish(find_odds(position)).chances
        cells = [cell for cell, chance in enumerate(chances) if chance == 0]
        cells = cells or [finish(find_hint(position)).cell]


if __name__ == "__main__":
    for seed in range(int(sys.argv[2]), int(sys.argv[3])):
        print(int(is_won(seed, *STARTS[sys.argv[1]])), end="", flush=True)
