"""Seeded games and positions for the benchmarks."""

from minesweeper.base.tasks import finish
from minesweeper.rules.game import Game
from minesweeper.rules.move import Move
from minesweeper.rules.options import Options
from minesweeper.rules.position import Position
from minesweeper.rules.recording import Recording
from minesweeper.rules.size import parse_size
from minesweeper.solver.hint import find_hint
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
    games = (solved_game("expert", seed, 3 * seed + 1) for seed in range(80))
    return [text_of(game.replay().position()) for game in games]


def text_of(position):
    board = position.board
    cells = "".join(
        "F" if flag else "012345678."[clue]
        for clue, flag in zip(position.shown, position.flags, strict=True)
    )
    rows = [cells[start : start + board.width] for start in range(0, board.area, board.width)]
    return "\n".join([f"{board.width}x{board.height}x{position.mine_count}", *rows])


def endgame_texts():
    """From the shared data, and those that the hints meet in Expert games of our own."""
    texts = [shared.position_text(case) for case in shared.ENDGAMES]
    for seed in range(150):
        game, cells = Game(dealt(Options(parse_size("expert")), seed, 0)), [0]
        while True:
            for cell in cells:
                game.play(Move(0, "reveal", cell))
            if game.over:
                break
            position = game.position()
            cells = [c for c, p in enumerate(finish(find_odds(position)).chances) if p == 0]
            if not cells:
                guess = finish(find_hint(position))
                cells = [guess.cell]
                texts += [] if guess.win_chance is None else [text_of(position)]
    return texts


def spread_position(size, is_open):
    """Only the safe cells for whose row and column `is_open` holds are open."""
    layout = dealt(Options(parse_size(size)), 1, 0)
    board = layout.board
    shown = [
        number if is_open(*board.locate(cell)) and not layout.has_mine(cell) else -1
        for cell, number in enumerate(layout.numbers)
    ]
    return text_of(Position(board, len(layout.mines), shown, [False] * board.area))


def vast_game():
    """Lucky reveals all over the largest board, at Expert's density."""
    layout = dealt(Options(parse_size("300x300/18000")), 1, 0)
    cells = [cell for cell in range(0, layout.board.area, 4001) if not layout.has_mine(cell)]
    return Recording(layout, [Move(300 * n, "reveal", cell) for n, cell in enumerate(cells)], 0)
