"""Says what help would cost, for as long as an attempt at a daily board is at stake."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.key_questions import KeyQuestions
from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.app.train.daily_log import DailyLog, day_of_match
from minesweeper.text.daily import help_cost


class HelpCost:
    """It is no message, since the first move would clear that, just as Hint becomes possible."""

    def __init__(
        self, stage: Stage, controller: Controller, log: DailyLog, keys: KeyQuestions
    ) -> None:
        self.text = ""
        self.changed: Signal[()] = Signal()
        self._stage = stage
        self._controller = controller
        self._log = log
        self._keys = keys
        stage.changed.connect(self._update)
        stage.status_changed.connect(self._update)

    def _update(self) -> None:
        text = self._current_text()
        if text != self.text:
            self.text = self._keys.help_cost = text
            self.changed.emit()

    def _current_text(self) -> str:
        match = self._controller.match
        day = day_of_match(match)
        if day is None or match.game.over or not self._stage.scene.is_match:
            return ""
        return help_cost(self._log.stakes(match, day))
