"""What Progress and Train have in common: they open over the board, and pause its game."""

from minesweeper.app.game.dialog_pause import DialogPause
from minesweeper.app.signals import Signal


class PausingScreen:
    def __init__(self, pause: DialogPause) -> None:
        self.is_open = False
        self.opened: Signal[()] = Signal()  # Each time that the player asks for it.
        self.changed: Signal[()] = Signal()  # What it shows.
        self.closed: Signal[()] = Signal()
        self._pause = pause

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self.closed.emit()
            self._pause.set_open(self, False)

    def _show(self) -> None:
        """Open the screen, now that its content is ready."""
        self.is_open = True
        self._pause.set_open(self, True)
        self.changed.emit()
        self.opened.emit()
