"""Plays Expert by hints, from a safe corner: `python hinted_games.py FIRST_SEED STOP`.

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

OPTIONS = Options(parse_size("expert"), opening=False)


def is_won(seed):
    """Safe cells are opened in bulk: hints would name each in turn and reach the same position."""
    game = Game(finish(deal(OPTIONS, OPTIONS.board(), seed, 0)))
    cells = [0]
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
    for seed in range(int(sys.argv[1]), int(sys.argv[2])):
        print(int(is_won(seed)), end="", flush=True)
