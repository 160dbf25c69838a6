"""Pauses the match while its tab is hidden, and takes up what other tabs have stored."""

from minesweeper.app.game.autosave import Autosave
from minesweeper.app.game.controller import Controller
from minesweeper.app.ports import Tab
from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.app.storage.settings import Settings


class TabSync:
    def __init__(
        self, stage: Stage, tab: Tab, controller: Controller, autosave: Autosave, settings: Settings
    ) -> None:
        self.looked_at: Signal[()] = Signal()
        self.caught_up: Signal[()] = Signal()  # The match has all that other tabs have stored.
        self._tab = tab
        self._stage = stage
        self._controller = controller
        self._autosave = autosave
        self._settings = settings
        self._pause_if_hidden()
        stage.shown.connect(self._pause_if_hidden)

    def attention_changed(self) -> None:
        """React to the tab being hidden, shown or given the focus."""
        self._pause_if_hidden()
        if not self._tab.hidden():
            self._autosave.note_shown()
            self.storage_changed()
            self.looked_at.emit()

    def storage_changed(self) -> None:
        self._settings.catch_up()
        if self._stage.scene.is_match and not self._tab.hidden():
            self._autosave.sync_from_storage()
            self.caught_up.emit()

    def _pause_if_hidden(self) -> None:
        if self._tab.hidden():
            self._controller.pause("away")
