"""The player's standing choices."""

from typing import Literal, TypeAlias, get_args

from minesweeper.app.keeping.store import Store
from minesweeper.app.signals import Signal
from minesweeper.formats.address import read_address, write_address
from minesweeper.formats.documents import Fields
from minesweeper.rules.options import Options

Theme: TypeAlias = Literal["system", "light", "dark"]
THEMES: tuple[Theme, ...] = get_args(Theme)
_ZOOMS = [35, 50, 75, 100, 125, 150, 200]  # Percent of the size that fits the window.


class Settings:
    def __init__(self, store: Store) -> None:
        self.changed: Signal[()] = Signal()
        self._store = store
        stored = store.load("settings", _read) or (read_address("").options, "system", 100)
        self.options: Options = stored[0]
        self.theme: Theme = stored[1]
        self.zoom: int = stored[2]

    def choose_options(self, options: Options) -> None:
        if options != self.options:
            self.options = options
            self._save()

    def choose_theme(self, theme: Theme) -> None:
        self.theme = theme
        self._save()

    def zoom_in(self) -> None:
        self.zoom = min([zoom for zoom in _ZOOMS if zoom > self.zoom], default=self.zoom)
        self._save()

    def zoom_out(self) -> None:
        self.zoom = max([zoom for zoom in _ZOOMS if zoom < self.zoom], default=self.zoom)
        self._save()

    def _save(self) -> None:
        self._store.load("settings", _read)  # Quarantines what a newer release wrote meanwhile.
        fields = {"options": write_address(self.options), "theme": self.theme, "zoom": self.zoom}
        self._store.write("settings", "settings", fields)
        self.changed.emit()


def _read(fields: Fields) -> tuple[Options, Theme, int]:
    options = read_address(fields.take("options", str)).options
    zoom = min(max(fields.count("zoom"), _ZOOMS[0]), _ZOOMS[-1])
    return options, fields.choice("theme", THEMES), zoom
