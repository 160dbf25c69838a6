"""The Menu's settings that are not modes of a game."""

from dataclasses import replace

from minesweeper.app.storage.settings import Settings
from minesweeper.formats.settings import THEMES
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
        by_id("question-marks").checked = choices.question_marks
        by_id("click-chords").checked = choices.click_chords
        by_id("dim-finished").checked = choices.dim_finished
        by_id("sounds").checked = choices.sounds
        by_id("vibration").checked = choices.vibration

    def _choose(self) -> None:
        choices = replace(
            self._settings.choices,
            theme=chosen("theme", THEMES),
            hold_ms=int(by_id("hold").value),
            question_marks=by_id("question-marks").checked,
            click_chords=by_id("click-chords").checked,
            dim_finished=by_id("dim-finished").checked,
            sounds=by_id("sounds").checked,
            vibration=by_id("vibration").checked,
        )
        self._settings.choose(choices)
