"""Pauses the match while its tab is hidden, and takes up what other tabs have stored."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.opener import GameOpener
from minesweeper.app.game.saved_games import SavedGames
from minesweeper.app.game.shown_games import ShownGames
from minesweeper.app.game.stored_game import StoredGame
from minesweeper.app.ports import Tab
from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.app.storage.settings import Settings


class TabSync:
    def __init__(
        self,
        stage: Stage,
        tab: Tab,
        controller: Controller,
        opener: GameOpener,
        games: SavedGames,
        shown: ShownGames,
        settings: Settings,
    ) -> None:
        self.looked_at: Signal[()] = Signal()
        self._tab = tab
        self._stage = stage
        self._controller = controller
        self._opener = opener
        self._games = games
        self._shown = shown
        self._settings = settings
        self._pause_if_hidden()
        controller.started.connect(lambda _: self._pause_if_hidden())

    def attention_changed(self) -> None:
        """React to the tab being hidden, shown or given the focus."""
        self._pause_if_hidden()
        if not self._tab.hidden():
            self._shown.note(self._controller.match)
            self.storage_changed()
            self.looked_at.emit()

    def storage_changed(self) -> None:
        self._settings.catch_up()
        if self._stage.scene.is_match and not self._tab.hidden():
            self.sync_from_storage()

    def sync_from_storage(self) -> None:
        """Take over the moves and the time that another tab has added to this match."""
        match = self._controller.match
        if self._games.continued_elsewhere(match):
            self._opener.open(StoredGame(match.id, match.to_save(), match.address))
        self._controller.catch_up_with_clock(self._games.elapsed_elsewhere(self._controller.match))

    def _pause_if_hidden(self) -> None:
        if self._tab.hidden():
            self._controller.pause("away")
