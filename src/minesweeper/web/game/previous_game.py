"""The button that leads back to the game that was left."""

from minesweeper.app.game.previous_game import PreviousGame
from minesweeper.app.stage.stage import Stage
from minesweeper.web.dom import by_id, show


class PreviousGameButton:
    """Leaves its room empty when it goes in mid-game, so that no cell moves under a finger."""

    def __init__(self, stage: Stage, previous_game: PreviousGame) -> None:
        self._previous_game = previous_game
        self._button = by_id("previous-game")
        self._show_anew()
        previous_game.changed.connect(self._show)
        stage.shown.connect(self._show_anew)

    def _show(self) -> None:
        show(self._button, self._previous_game.is_offered)
        if self._previous_game.is_offered:
            self._button.parentElement.setAttribute("data-keeps-room", "")

    def _show_anew(self) -> None:
        self._button.parentElement.removeAttribute("data-keeps-room")
        self._show()
