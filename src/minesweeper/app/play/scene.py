"""The match in play, as the board shows it."""

from minesweeper.app.board.looks import game_looks, show_peeked
from minesweeper.app.board.scene import Control, SceneName, Status
from minesweeper.app.keeping.store import Store
from minesweeper.app.messages import Messages
from minesweeper.app.play.controller import Controller
from minesweeper.rules.game import VisibleGame
from minesweeper.rules.layout import Layout
from minesweeper.rules.move import MoveKind
from minesweeper.text.cells import Look
from minesweeper.text.instruments import Tag


class PlayScene:
    name: SceneName = "play"
    controls: tuple[Control, ...] = (
        "cheat",
        "validate",
        "undo",
        "redo",
        "pause",
        "hint",
        "odds",
        "review",
        "save",
        "flag-mode",
    )

    def __init__(self, controller: Controller, store: Store, messages: Messages) -> None:
        self.peeked: Layout | None = None  # The mines that Cheat is showing.
        self._controller = controller
        self._store = store
        self._messages = messages

    @property
    def game(self) -> VisibleGame:
        return self._controller.match.game

    def looks(self, cells: list[int]) -> list[Look]:
        game, start = self.game, self._controller.match.start
        looks = game_looks(game, cells)
        if self.peeked is not None and not game.over:
            show_peeked(self.peeked, cells, looks)
        if game.state == "ready" and start is not None and start in cells and not game.flags[start]:
            looks[cells.index(start)] = "start"
        return looks

    def status(self) -> Status:
        match = self._controller.match
        state = match.game.state
        tags: list[Tag] = ["assisted"] if match.assisted else []
        if match.options.by_validate:
            tags.append("by-validate")
        if self._store.failing:
            tags.append("not-saved")
        paused = match.pause is not None
        return Status("paused" if paused else state, match.elapsed_ms(), self._enabled(), tags)

    def takes_moves(self) -> bool:
        return self._controller.match.takes_moves

    def move(self, kind: MoveKind, cell: int) -> None:
        if self.takes_moves() and not self._controller.dealing:
            self._messages.clear()
            self._controller.play(kind, cell)

    def mark_assisted(self) -> None:
        self._controller.mark_assisted()

    def _enabled(self) -> list[Control]:
        match = self._controller.match
        enabled: list[Control] = ["save", "share", "flag-mode"]
        if isinstance(match.mines, Layout):
            enabled += ["again", "export"]
        if match.pause is not None:
            return [*enabled, "pause"]
        enabled.append("review" if match.game.over else "cheat")
        if match.running:
            enabled += ["validate", "pause", "hint", "odds"]
        if match.moves:
            enabled.append("undo")
        if match.undone:
            enabled.append("redo")
        return enabled
