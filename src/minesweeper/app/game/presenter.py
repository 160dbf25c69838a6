"""Shows on the board, and says in words, what happens to the match."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.match import Match
from minesweeper.app.game.records import Records
from minesweeper.app.game.scene import PlayScene
from minesweeper.app.game.tab_sync import TabSync
from minesweeper.app.stage.messages import Messages
from minesweeper.app.stage.view import BoardView
from minesweeper.rules.game import Game, Rings
from minesweeper.text import play


class Presenter:
    def __init__(
        self,
        controller: Controller,
        tab_sync: TabSync,
        scene: PlayScene,
        view: BoardView,
        records: Records,
        messages: Messages,
    ) -> None:
        self._controller = controller
        self._tab_sync = tab_sync
        self._scene = scene
        self._view = view
        self._records = records
        self._messages = messages
        self._introduce(controller.match)
        controller.started.connect(self._show_match)
        controller.moved.connect(self._show_move)
        controller.ended.connect(self._say_result)
        controller.undid.connect(self._show_undo)
        controller.paused.connect(self._show_pause)
        controller.too_dense.connect(lambda error, *_: messages.refuse(error))
        scene.questions.changed.connect(self._show_questions)
        view.laid_out.connect(self._pause_if_away)

    def return_to_game(self) -> None:
        """From a review or a position."""
        self._messages.clear()
        self._tab_sync.sync_from_storage()
        self._controller.resume()
        if self._view.scene is not self._scene:
            self._show_match(self._controller.match)
        self._view.ask_for_focus()

    def _show_match(self, match: Match) -> None:
        self._view.show(self._scene)
        self._introduce(match)

    def _introduce(self, match: Match) -> None:
        if match.start is not None and not match.game.over:
            self._view.point_at([match.start])
            if not match.moves:
                self._messages.say(play.safe_start())
        self._say_result(match)

    def _show_move(self, match: Match, rings: Rings) -> None:
        if match.start is not None and self._view.looks[match.start] == "start":
            self._view.paint([match.start])
        self._view.ripple(rings)
        if not match.game.over:
            self._messages.announce(
                play.move_report(match.game, match.last_useful_move.kind, rings)
            )
            self._say_result(match)

    def _show_undo(self, match: Match) -> None:
        self._view.repaint()
        self._say_result(match)
        self._messages.announce(play.move_undone())

    def _show_questions(self, cells: list[int]) -> None:
        if self._view.scene is self._scene:
            self._view.paint(cells)

    def _show_pause(self, match: Match) -> None:
        if self._view.scene is self._scene:
            self._view.changed.emit()
            self._messages.announce(play.paused(match.pause is not None))

    def _pause_if_away(self) -> None:
        if self._view.scene is not self._scene:
            self._controller.pause("away")

    def _say_result(self, match: Match) -> None:
        game = match.game
        if not isinstance(game, Game):
            return
        if game.state == "lost":
            self._messages.say(play.lost(game), "lost")
            self._view.point_at(game.exploded)
        elif game.state == "won":
            self._messages.say(play.won(match.elapsed_ms(), self._win_note(match)), "won")
        elif game.safe_left == 0:
            self._messages.say(play.ready_to_validate())

    def _win_note(self, match: Match) -> play.WinNote:
        if self._records.holds_best_time(match):
            return "best-time"
        counted_as = self._records.counted_as(match)
        if match.assisted:
            return "counted-before" if counted_as == "won" else "assisted"
        return "counted-before" if counted_as == "lost" else "none"
