"""The theme and the zoom."""

from browser import document

from minesweeper.app.keeping.settings import Settings
from minesweeper.formats.settings import THEMES
from minesweeper.web.dom import by_id, chosen, on


class AppearancePanel:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._show()
        on("theme", "change", lambda: settings.choose_theme(chosen("theme", THEMES)))
        settings.changed.connect(self._show)

    def _show(self) -> None:
        theme, zoom = self._settings.choices.theme, self._settings.choices.zoom
        by_id("theme").value = theme
        document.documentElement.setAttribute("data-theme", theme)
        by_id("game").setAttribute("style", f"--zoom: {zoom / 100}")
        by_id("game").toggleAttribute("data-zoomed", zoom != 100)
