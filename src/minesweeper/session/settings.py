"""The player's standing choices."""

from __future__ import annotations

from minesweeper.formats.address import read_address, write_address
from minesweeper.formats.documents import Fields
from minesweeper.rules.options import Options
from minesweeper.session.store import Store

THEMES = ["system", "light", "dark"]
ZOOMS = [35, 50, 75, 100, 125, 150, 200]  # Percent of the size that fits the window.


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        defaults = (read_address("").options, "system", 100)
        self.options, self.theme, self.zoom = store.load("settings", _decode) or defaults

    def save(self) -> None:
        self._store.load("settings", _decode)  # Keeps aside what a newer release wrote meanwhile.
        fields = {"options": write_address(self.options), "theme": self.theme, "zoom": self.zoom}
        self._store.write("settings", "settings", fields)

    def step_zoom(self, direction: int) -> None:
        beyond = [zoom for zoom in ZOOMS[::direction] if (zoom - self.zoom) * direction > 0]
        self.zoom = beyond[0] if beyond else self.zoom
        self.save()


def _decode(fields: Fields) -> tuple[Options, str, int]:
    options = read_address(fields.take("options", str)).options
    zoom = min(max(fields.count("zoom"), ZOOMS[0]), ZOOMS[-1])
    return options, fields.choice("theme", THEMES), zoom
