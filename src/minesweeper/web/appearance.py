"""The theme and the zoom."""

from __future__ import annotations

from browser import document

from minesweeper.session.settings import Settings
from minesweeper.web.dom import by_id, on


class Appearance:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        by_id("theme").value = settings.theme
        on("theme", "change", self._choose_theme)
        on("zoom-in", "click", lambda: self._zoom(1))
        on("zoom-out", "click", lambda: self._zoom(-1))
        self._apply()

    def _choose_theme(self) -> None:
        self._settings.theme = by_id("theme").value
        self._settings.save()
        self._apply()

    def _zoom(self, direction: int) -> None:
        self._settings.step_zoom(direction)
        self._apply()

    def _apply(self) -> None:
        document.documentElement.setAttribute("data-theme", self._settings.theme)
        by_id("game").setAttribute("style", f"--zoom: {self._settings.zoom / 100}")
        by_id("game").toggleAttribute("data-zoomed", self._settings.zoom != 100)
