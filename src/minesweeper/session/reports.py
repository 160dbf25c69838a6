"""What the player is told about a move and about the end of a game."""

from __future__ import annotations

from minesweeper.rules.game import Game, Rings
from minesweeper.rules.words import counted, seconds
from minesweeper.session.session import Session


def move_report(game: Game, kind: str, rings: Rings) -> str:
    """One announcement, however many cells changed."""
    if kind == "flag":
        done = "Flagged" if game.flags[rings[0][0]] else "Flag removed"
        return f"{done}, {counted(game.mines_left, 'mine')} left."
    opened = 0
    for ring in rings:
        opened += len(ring)
    shown = f": {game.shown[rings[0][0]]}" if opened == 1 else ""
    return f"Opened {counted(opened, 'cell')}{shown}."


def end_report(session: Session) -> str:
    game = session.game
    if game.state == "lost":
        return "You lost: you hit a mine." if game.exploded else _validate_report(game)
    won = f"You won in {seconds(session.elapsed_ms())}!"
    if session.save.assisted:
        return f"{won} An assisted game sets no record."
    return f"{won} That is your best time." if session.set_best_time else won


def _validate_report(game: Game) -> str:
    wrong = len(game.wrong_flags())
    left = [f"{counted(game.safe_left, 'safe cell')} still hidden"]
    if game.mines_left + wrong > 0:
        left.append(f"{counted(game.mines_left + wrong, 'mine')} not flagged")
    if wrong:
        left.append(counted(wrong, "wrong flag"))
    return f"You lost: Validate found {', '.join(left)}."
