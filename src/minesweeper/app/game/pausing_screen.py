"""What Progress and Train have in common: they open over the board, and pause its game."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.signals import Signal


class PausingScreen:
    def __init__(self, controller: Controller) -> None:
        self.is_open = False
        self.opened: Signal[()] = Signal()  # Each time that the player asks for it.
        self.changed: Signal[()] = Signal()  # What it shows.
        self.closed: Signal[()] = Signal()
        self._controller = controller
        self._was_running = False

    def close(self) -> None:
        """Close the screen, and resume the game unless that was paused beforehand."""
        if self.is_open:
            self.is_open = False
            self.closed.emit()
            if self._was_running:
                self._controller.resume()

    def _show(self) -> None:
        """Open the screen, now that its content is ready."""
        if not self.is_open:
            self.is_open, self._was_running = True, self._controller.match.running
            self._controller.pause("away")
        self.changed.emit()
        self.opened.emit()
