"""The player's standing choices. A change reads what is stored first, so that tabs share them."""

from dataclasses import replace

from minesweeper.app.signals import Signal
from minesweeper.app.storage.store import Store
from minesweeper.formats.address import read_address
from minesweeper.formats.settings import Choices, read_choices, write_choices
from minesweeper.rules.options import Options


class Settings:
    def __init__(self, store: Store) -> None:
        self.changed: Signal[()] = Signal()
        self._store = store
        self.choices = store.load("settings", read_choices) or Choices(read_address("").options)

    def catch_up(self) -> Choices:
        """Take over what another tab has chosen, and return the choices."""
        self._adopt(self._store.load("settings", read_choices) or self.choices)
        return self.choices

    def choose(self, choices: Choices) -> None:
        if choices != self.catch_up():
            self._store.write("settings", "settings", write_choices(choices))
            self._adopt(choices)

    def choose_options(self, options: Options) -> None:
        self.choose(replace(self.catch_up(), options=options))

    def _adopt(self, choices: Choices) -> None:
        if choices != self.choices:
            self.choices = choices
            self.changed.emit()
