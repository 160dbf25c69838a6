"""What the buttons and switches around the game do, where that takes more than one call."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.match import Match
from minesweeper.app.game.opener import GameOpener
from minesweeper.app.game.requests import known_game
from minesweeper.app.game.scene import PlayScene
from minesweeper.app.stage.messages import Messages
from minesweeper.app.stage.view import BoardView
from minesweeper.rules.layout import Seed
from minesweeper.text import play


class PlayCommands:
    def __init__(
        self,
        controller: Controller,
        opener: GameOpener,
        scene: PlayScene,
        view: BoardView,
        messages: Messages,
    ) -> None:
        self._controller = controller
        self._opener = opener
        self._scene = scene
        self._view = view
        self._messages = messages
        controller.dealt.connect(self._peek_again)
        view.leaving.connect(self._stop_peeking)

    def validate(self) -> None:
        self._scene.move("validate", 0)

    def undo(self) -> None:
        self._messages.clear()
        self._controller.undo()

    def redo(self) -> None:
        self._messages.clear()
        self._controller.redo()

    def toggle_pause(self) -> None:
        if self._controller.match.pause is None:
            self._controller.pause("by-player")
        else:
            self._controller.resume()
            self._view.ask_for_focus()

    def toggle_cheat(self) -> None:
        self._controller.mark_assisted()
        peeking = self._scene.peeked is None
        if peeking:
            self._peek()
        else:
            self._stop_peeking()
        self._view.repaint()
        self._messages.announce(play.peeking(peeking))

    def play_again(self) -> None:
        save = self._controller.match.to_save()
        self._opener.open(known_game(save.cut_after(0)), "given-up")

    def _peek(self) -> None:
        match = self._controller.match
        mines, game = match.mines, match.game
        self._scene.peeked = (
            mines.preview(game.board, game.mine_count) if isinstance(mines, Seed) else mines
        )

    def _peek_again(self, _: Match) -> None:
        if self._scene.peeked is not None:
            self._peek()
            self._view.repaint()

    def _stop_peeking(self) -> None:
        self._scene.peeked = None
