"""Pauses the game in play while a screen such as Progress is open over it."""

from minesweeper.app.game.controller import Controller


class DialogPause:
    """A game that was paused already stays so afterwards."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._was_running = False

    def begin(self) -> None:
        self._was_running = self._controller.match.running
        self._controller.pause("away")

    def end(self) -> None:
        if self._was_running:
            self._controller.resume()
