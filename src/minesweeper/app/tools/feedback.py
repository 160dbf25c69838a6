"""What the player feels and hears of a move, and the celebration of a win."""

from minesweeper.app.keeping.records import Records
from minesweeper.app.keeping.settings import Settings
from minesweeper.app.play.controller import Controller
from minesweeper.app.play.match import Match
from minesweeper.app.ports import Effects, Sound
from minesweeper.rules.game import Rings


class Feedback:
    def __init__(
        self, controller: Controller, records: Records, settings: Settings, effects: Effects
    ) -> None:
        self._records = records
        self._settings = settings
        self._effects = effects
        controller.moved.connect(self._moved)
        controller.ended.connect(self._ended)

    def _moved(self, match: Match, rings: Rings) -> None:
        if match.last_useful_move.kind == "flag":
            self._play("flag")
            if self._settings.choices.vibration:
                self._effects.vibrate()
        elif not match.game.over:
            self._play("opening" if len(rings) > 1 else "reveal")

    def _ended(self, match: Match) -> None:
        if match.game.state == "lost":
            self._play("lost")
        else:
            is_best = self._records.holds_best_time(match)
            self._play("best-time" if is_best else "won")
            self._effects.celebrate(is_best)

    def _play(self, sound: Sound) -> None:
        if self._settings.choices.sounds:
            self._effects.play(sound)
