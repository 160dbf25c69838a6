"""Which keys ask before they act. A key is far easier to hit by a slip than a button."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.stage.stage import Stage
from minesweeper.text import questions
from minesweeper.text.questions import Question

_HELP = ("hint", "odds", "analyse", "cheat", "undo")


class KeyQuestions:
    def __init__(self, stage: Stage, controller: Controller) -> None:
        self.help_cost = ""  # Training words it, for as long as a daily board is at stake.
        self._stage = stage
        self._controller = controller

    def before(self, button: str) -> Question | None:
        """Return what to ask before a key presses the button with this id, if anything."""
        scene, match = self._stage.scene, self._controller.match
        if not scene.is_match or match.game.over:
            return None
        if button == "again" and (match.started or not match.assisted):
            return questions.play_again(match.assisted, self.help_cost)
        if button == "validate" and not scene.status().looks_done:
            return questions.validate_early(match.game.counter)
        if button in _HELP and self.help_cost:
            return questions.help_on_daily(self.help_cost)
        return None
