"""Recognises the game of a saved file, which has no id, by its layout and its moves."""

from minesweeper.app.history.history import History
from minesweeper.base.tasks import Task
from minesweeper.formats.history.summary import OWN, Summary
from minesweeper.formats.save import Save


def has_twin(history: History, game: Summary, save: Save) -> Task[bool]:
    """Tell whether the history has a game of our own with the same layout and moves."""
    alike = [
        other
        for other in history.games()
        if other.clicks == game.clicks and other.solved == game.solved and other.bbbv == game.bbbv
    ]
    for other in alike:
        if other.player == OWN and history.stored(other.id) and other.size == game.size:
            known = (yield from history.open(other)).as_counted
            if known.mines == save.mines and known.moves == save.moves:
                return True
    return False
