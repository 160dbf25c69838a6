"""What a click, a tap or a key on a cell means."""

from dataclasses import replace

from minesweeper.app.signals import Signal
from minesweeper.app.stage.looks import NUMBERS
from minesweeper.app.stage.stage import Stage
from minesweeper.app.storage.settings import Settings
from minesweeper.rules.move import MoveKind


class BoardInput:
    def __init__(self, stage: Stage, settings: Settings) -> None:
        self.flag_mode = settings.choices.flag_mode  # No other tab changes it under a thumb.
        self.flag_mode_changed: Signal[()] = Signal()
        self._stage = stage
        self._settings = settings

    def is_open(self, cell: int) -> bool:
        """Tell whether the cell is open, as far as the player can see."""
        return self._stage.view.looks[cell] in NUMBERS

    def click(self, cell: int) -> None:
        self.move("chord" if self._click_chords(cell) else "reveal", cell)

    def enter(self, cell: int) -> None:
        """Reveal or chord by key. A key is no slip of the mouse, so it chords on any setting."""
        self.move("chord" if self.is_open(cell) else "reveal", cell)

    def tap(self, cell: int) -> None:
        if self._in_flag_mode() and not self.is_open(cell):
            self.move("flag", cell)
        else:
            self.click(cell)

    def hold_flags(self, cell: int) -> bool:
        """Tell whether a hold would flag this cell. Any other hold can open cells."""
        return not self._in_flag_mode() and not self.is_open(cell)

    def hold(self, cell: int) -> None:
        """Flag a hidden cell, or in flag mode reveal it. On an open cell, chord."""
        if self.hold_flags(cell):
            self.move("flag", cell)
        else:
            self.enter(cell)

    def move(self, kind: MoveKind, cell: int) -> None:
        view, scene = self._stage.view, self._stage.scene
        if scene.looks([cell])[0] != view.looks[cell]:
            view.paint([cell])  # The player aimed at what the ripple had yet to show.
        else:
            scene.move(kind, cell)

    def pressed_by(self, kind: MoveKind, cell: int) -> list[int]:
        """Return the cells that sink while the button for this move is held."""
        if not self._stage.scene.takes_moves():
            return []
        chording = kind == "chord" or self._click_chords(cell)
        return [cell, *self._stage.view.board.neighbours(cell)] if chording else [cell]

    def toggle_flag_mode(self) -> None:
        self.flag_mode = not self.flag_mode
        self._settings.choose(replace(self._settings.catch_up(), flag_mode=self.flag_mode))
        self.flag_mode_changed.emit()

    def _in_flag_mode(self) -> bool:
        return self.flag_mode and "flag-mode" in self._stage.scene.controls

    def _click_chords(self, cell: int) -> bool:
        return self._settings.choices.click_chords and self.is_open(cell)
