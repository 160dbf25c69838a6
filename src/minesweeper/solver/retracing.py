"""Makes up the moves that lead to a position, so that a game can go on from it."""

from minesweeper.base.tasks import Task
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.move import Move
from minesweeper.rules.position import HIDDEN, Position
from minesweeper.solver.analysis import analyse

_MOST_ROUNDS = 80  # Each looks at the whole board. What is left after them is opened in any order.


def moves_to(position: Position, layout: Layout) -> Task[list[Move]]:
    """Set the flags and open the open cells, the provable ones first, as a player would have.

    A 0 opens its neighbours too, even if the position has them hidden.
    """
    cells = range(position.board.area)
    game = Game(layout)
    moves = [Move(0, "flag", cell) for cell in cells if position.flags[cell]]
    for move in moves:
        game.play(move)
    wanted = sorted(
        [c for c in cells if position.shown[c] != HIDDEN], key=position.shown.__getitem__
    )
    count = len(wanted)
    for _ in range(_MOST_ROUNDS):
        if not wanted:
            break
        yield 1 - len(wanted) / count
        settled = yield from (yield from analyse(game.position())).settled_by("two-clue")
        provable = [cell for cell in sorted(settled.safe) if position.shown[cell] != HIDDEN]
        moves += yield from _reveals(game, provable or wanted[:1])
        wanted = [cell for cell in wanted if game.shown[cell] == HIDDEN]
    return moves + (yield from _reveals(game, wanted))


def _reveals(game: Game, cells: list[int]) -> Task[list[Move]]:
    """Play and return a reveal for each cell that the earlier ones have not opened."""
    moves = []
    for cell in cells:
        yield 1.0
        move = Move(0, "reveal", cell)
        moves += [move] if game.play(move) else []
    return moves
