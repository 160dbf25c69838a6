"""Puts on the board what a file or a text holds."""

from minesweeper.app.analyse.position import show_position
from minesweeper.app.game.next_game import NextGame
from minesweeper.app.game.opener import GameOpener
from minesweeper.app.game.requests import known_board, known_game
from minesweeper.app.game.router import Router
from minesweeper.app.review.reviewer import Reviewer
from minesweeper.app.signals import Signal
from minesweeper.app.stage.prompt import Offer
from minesweeper.app.stage.stage import Stage
from minesweeper.base.tasks import Task
from minesweeper.formats.boards.metasweeper import Snapshot
from minesweeper.formats.content import Link
from minesweeper.formats.origin import FROM_SAVE
from minesweeper.formats.save import Save, save_of
from minesweeper.rules.excerpt import Excerpt, excerpt_of
from minesweeper.rules.position import Position
from minesweeper.rules.recording import Recording
from minesweeper.text.files import analyse_it, play_its_board


class ContentViewer:
    def __init__(
        self,
        stage: Stage,
        opener: GameOpener,
        next_game: NextGame,
        router: Router,
        reviewer: Reviewer,
    ) -> None:
        self.editing_wanted: Signal[Excerpt] = Signal()
        self._stage = stage
        self._opener = opener
        self._next_game = next_game
        self._router = router
        self._reviewer = reviewer

    def show(self, content: Save | Recording | Position | Excerpt | Snapshot | Link) -> Task[None]:
        """Play a save, a board or a link, review a replay, and analyse a position."""
        if isinstance(content, Position):
            self._show_position(content)
        elif isinstance(content, Excerpt):
            self.editing_wanted.emit(content)
        elif isinstance(content, Snapshot):
            board = content.board
            self._show_position(
                content.position, Offer(play_its_board(), lambda: self._play(board))
            )
        elif isinstance(content, Link):
            yield from self._router.open_link(content.address)
        elif isinstance(content, Save):
            self._opener.open(known_game(content, origin=FROM_SAVE))
        elif content.moves:
            self._reviewer.review_game(save_of(content), content)
        else:
            self._play(content)

    def _show_position(self, position: Position, other: Offer | None = None) -> None:
        analyse = Offer(analyse_it(), lambda: self.editing_wanted.emit(excerpt_of(position)))
        show_position(self._stage, position, analyse, other)

    def _play(self, board: Recording) -> None:
        self._opener.open(known_board(board, self._next_game.options.by_validate))
