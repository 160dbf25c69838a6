"""Seeded games and positions for the benchmarks."""

from minesweeper.base.tasks import finish
from minesweeper.rules.game import Game
from minesweeper.rules.move import Move
from minesweeper.rules.options import Options
from minesweeper.rules.recording import Recording
from minesweeper.rules.size import parse_size
from minesweeper.solver.odds import find_odds
from tests.support import shared
from tests.support.dealing import dealt


def solved_game(size, seed, limit=None):
    """A no-guess game played by safe reveals, with the mines flagged as they are proven."""
    layout = dealt(Options(parse_size(size), grade="standard"), seed, 0)
    game, moves, todo = Game(layout), [], [("reveal", 0)]
    while not game.over:
        for kind, cell in todo:
            move = Move(300 * len(moves), kind, cell)
            if game.play(move):
                moves.append(move)
            if len(moves) == limit:
                return Recording(layout, moves, 0)
        chances = enumerate(finish(find_odds(game.position())).chances)
        todo = [
            ("flag" if p else "reveal", c) for c, p in chances if p in (0, 1) and not game.flags[c]
        ]
    return Recording(layout, moves, 0)


def position_texts():
    """The shared positions, or without them, positions from games of our own."""
    if shared.POSITIONS:
        return [shared.position_text(case) for case in shared.POSITIONS]
    print("  (../shared/data is not there: using positions from seeded games)")
    texts = []
    for seed in range(80):
        clues = solved_game("expert", seed, 3 * seed + 1).replay().shown
        cells = "".join("012345678."[clue] for clue in clues)
        texts.append("\n".join(["30x16x99", *(cells[i : i + 30] for i in range(0, 480, 30))]))
    return texts
