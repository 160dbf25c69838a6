"""Tells taps from holds, and both from scrolling and pinching, for any number of fingers.

It goes by the events' own times, because a busy page hears of them late.
"""

from collections.abc import Callable
from typing import TypeAlias

from minesweeper.app.ports import Clock
from minesweeper.app.signals import Signal
from minesweeper.app.stage.input import BoardInput
from minesweeper.app.stage.stage import Stage
from minesweeper.app.storage.settings import Settings

Point: TypeAlias = tuple[float, float]

_SLOP = 10  # Pixels that a finger may wobble before it is scrolling or pinching.
_LATE_MS = 40  # A timer that is later than this may have overtaken the finger's release.
_GLIDE_GAP_MS = 100  # Scroll events come closer than this while the board glides.
_GLIDE_EVENTS = 3  # Fewer are a jump to some cell.


def has_moved(landed: Point, now: Point) -> bool:
    """Tell whether a finger has gone further than the wobble of a tap."""
    return max(abs(now[0] - landed[0]), abs(now[1] - landed[1])) > _SLOP


class _Finger:
    def __init__(
        self, point: Point, at: float, clock: Clock, on_rest: Callable[["_Finger"], None]
    ) -> None:
        self.point = point
        self.landed_at = at
        self.cell: int | None = None  # Under it, while it can still make a move.
        self.cell_was_open = False
        self.may_hold = True
        self.has_rested = False  # For the length of a hold.
        self.timer = clock.timer(lambda: on_rest(self))
        self.timer_due = 0


class Fingers:
    """The fingers on the screen. Each taps by itself, but when one moves, none makes a move."""

    def __init__(self, stage: Stage, board: BoardInput, settings: Settings, clock: Clock) -> None:
        self.changed: Signal[()] = Signal()  # What `sunk` or `holds` returns.
        self._stage = stage
        self._board = board
        self._settings = settings
        self._clock = clock
        self._down: dict[int, _Finger] = {}  # By the browser's number for each.
        self._cancelled = False  # Until every finger has left the screen.
        self._scrolled_at = 0.0
        self._scrolls = 0  # In a row.
        stage.leaving.connect(self.cancel)
        board.flag_mode_changed.connect(self.cancel)

    def sunk(self) -> list[int]:
        """Return the cells that sink under the fingers that can still make a move."""
        cells = []
        for finger in self._down.values():
            if finger.cell is not None and (finger.may_hold or not finger.has_rested):
                cells += self._board.pressed_by("reveal", finger.cell)
        return cells

    def holds(self) -> list[tuple[int, bool]]:
        """Return each cell that is being held, and whether the hold only waits for the release."""
        return [
            (finger.cell, finger.has_rested)
            for finger in self._down.values()
            if finger.cell is not None and finger.may_hold
        ]

    def land(self, number: int, cell: int | None, point: Point, at: float, alone: bool) -> None:
        """Begin a touch. Only the browser knows if it is `alone`, since a scroll hides releases."""
        if alone:
            self.cancel()
            self._down = {}
            self._cancelled = self._scrolls >= _GLIDE_EVENTS and self._just_scrolled(at)
            self._scrolls = 0
        finger = self._down[number] = _Finger(point, at, self._clock, self._rest)
        if cell is not None and not self._cancelled and self._stage.scene.takes_moves():
            finger.cell, finger.cell_was_open = cell, self._board.is_open(cell)
        self._wait(finger, self._settings.choices.hold_ms)
        self._look_for_resting(at)
        self.changed.emit()

    def slide(self, number: int, point: Point) -> None:
        if number in self._down and has_moved(self._down[number].point, point):
            self.cancel()

    def lift(self, number: int, point: Point, at: float) -> None:
        """End a touch, and make its move if it was a tap or a hold."""
        if number not in self._down:
            return
        self.slide(number, point)
        self._look_for_resting(at)
        finger = self._down.pop(number)
        finger.timer.clear()
        if not self._is_long(finger, at):
            self._act(finger, self._board.tap)
        elif finger.may_hold:
            self._act(finger, self._board.hold)
        else:
            self.changed.emit()

    def cancel(self) -> None:
        """Let no finger make a move until all have left the screen."""
        if not self._cancelled:
            self._cancelled = True
            for finger in self._down.values():
                finger.cell = None
                finger.timer.clear()
            self.changed.emit()

    def note_scroll(self, at: float) -> None:
        """Count the board's scroll events, so that a touch that stops a glide makes no move."""
        self._scrolls = self._scrolls + 1 if self._just_scrolled(at) else 1
        self._scrolled_at = at

    def _just_scrolled(self, at: float) -> bool:
        return at - self._scrolled_at < _GLIDE_GAP_MS

    def _is_long(self, finger: _Finger, at: float) -> bool:
        return at - finger.landed_at >= self._settings.choices.hold_ms

    def _look_for_resting(self, at: float) -> None:
        for finger in self._down.values():
            if self._is_long(finger, at):
                self._rule_out_shared_holds()

    def _rule_out_shared_holds(self) -> None:
        """Let no finger hold if the one that rests has company, as it has before a pinch."""
        if len(self._down) > 1:
            for finger in self._down.values():
                finger.may_hold = False

    def _wait(self, finger: _Finger, ms: int) -> None:
        finger.timer_due = self._clock.now() + ms
        finger.timer.set(ms)

    def _rest(self, finger: _Finger) -> None:
        """Flag under a held finger. A hold that can open cells has to wait for the release."""
        if self._clock.now() - finger.timer_due > _LATE_MS:
            self._wait(finger, _LATE_MS)
            return
        finger.has_rested = True
        self._rule_out_shared_holds()
        if finger.may_hold and finger.cell is not None and self._board.hold_flags(finger.cell):
            self._act(finger, self._board.hold)
        else:
            self.changed.emit()

    def _act(self, finger: _Finger, action: Callable[[int], None]) -> None:
        """Make a finger's one move, unless its cell has opened under it: that would be a chord."""
        cell, finger.cell = finger.cell, None
        self.changed.emit()
        if cell is not None and self._board.is_open(cell) == finger.cell_was_open:
            action(cell)
