"""The settings that the styles need: the theme, a hidden clock, and how long a hold takes."""

from browser import document

from minesweeper.app.storage.settings import Settings


class AppearancePanel:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._show()
        settings.changed.connect(self._show)

    def _show(self) -> None:
        choices, root = self._settings.choices, document.documentElement
        root.setAttribute("data-theme", choices.theme)
        root.toggleAttribute("data-hide-clock", choices.hide_clock)
        root.setAttribute("style", f"--hold: {choices.hold_ms}ms")
