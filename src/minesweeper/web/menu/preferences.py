"""The Menu's settings that are not modes of a game."""

from dataclasses import replace
from typing import Any

from browser import Element

from minesweeper.app.storage.settings import Settings
from minesweeper.formats.settings import SWITCHES, THEMES
from minesweeper.web.dom import by_id, chosen, on


class PreferencesPanel:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._show()
        on("preferences", "change", self._choose)
        settings.changed.connect(self._show)

    def _show(self) -> None:
        choices = self._settings.choices
        by_id("theme").value = choices.theme
        by_id("hold").value = str(choices.hold_ms)
        for name in SWITCHES:
            _switch_for(name).checked = getattr(choices, name)

    def _choose(self) -> None:
        switches: dict[str, Any] = {name: _switch_for(name).checked for name in SWITCHES}
        theme, hold_ms = chosen("theme", THEMES), int(by_id("hold").value)
        self._settings.choose(
            replace(self._settings.choices, theme=theme, hold_ms=hold_ms, **switches)
        )


def _switch_for(setting: str) -> Element:
    return by_id(setting.replace("_", "-"))
