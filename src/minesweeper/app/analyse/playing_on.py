"""Turns the position in the editor into a game, on a layout that fits it."""

from collections.abc import Callable

from minesweeper.app.analyse.editor import Editor
from minesweeper.app.game.opener import GameOpener
from minesweeper.app.game.requests import known_game
from minesweeper.app.stage.stage import Stage
from minesweeper.base.tasks import Task
from minesweeper.formats.origin import FROM_EDITOR
from minesweeper.formats.save import Save, save_of
from minesweeper.rules.excerpt import Excerpt
from minesweeper.rules.recording import Recording
from minesweeper.solver.excerpts import draw_layout
from minesweeper.solver.retracing import moves_to
from minesweeper.text.analysis import playing_on


class PlayingOn:
    def __init__(
        self, stage: Stage, editor: Editor, opener: GameOpener, random_seed: Callable[[], int]
    ) -> None:
        self._stage = stage
        self._editor = editor
        self._opener = opener
        self._random_seed = random_seed

    def begin(self) -> None:
        game = _game_from(self._editor.excerpt, self._random_seed())
        self._stage.runner.start("layout", game, self._play)

    def _play(self, save: Save) -> None:
        self._opener.open(known_game(save, origin=FROM_EDITOR))
        self._stage.messages.note(playing_on())


def _game_from(excerpt: Excerpt, seed: int) -> Task[Save]:
    layout = yield from draw_layout(excerpt, seed)
    moves = yield from moves_to(excerpt.position(), layout)
    reveals = [move.cell for move in moves if move.kind == "reveal"]
    return save_of(Recording(layout, moves, reveals[0] if reveals else None))
