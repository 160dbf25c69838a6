"""Where the player's pointer was, in a replay that recorded it."""

from minesweeper.app.ports import Clock
from minesweeper.app.signals import Signal
from minesweeper.rules.recording import POINTER_STEPS, Point, Recording

_ON_A_CELL = POINTER_STEPS * 5 // 8  # A little off its middle, which stays in sight.


class Pointer:
    """Moves the pointer. Its `place` is in cells from the board's corner, across and down."""

    def __init__(self, recording: Recording, clock: Clock) -> None:
        self.place: tuple[float, float] | None = None
        self.moved: Signal[()] = Signal()
        self._recording = recording
        self._timer = clock.timer(self._show_next_point)
        self._ahead: list[Point] = []  # The nearest last.
        self._pace = 1.0  # Real milliseconds for each of the game's.

    def rest_at(self, move: int) -> None:
        if self._recording.pointer and move >= 0:
            self._show(self._point_of(move))

    def travel_to(self, move: int, taking_ms: float) -> None:
        """Move the pointer from the previous move to this one, by the way that the player took."""
        recording = self._recording
        if recording.pointer:
            began, ended = recording.time_ms(move), recording.time_ms(move + 1)
            way = [point for point in recording.pointer if began < point[0] < ended]
            self._ahead = [self._point_of(move), *way[::-1]]
            self._pace = taking_ms / max(ended - began, 1)
            self._show_next_point()

    def halt(self) -> None:
        self._timer.clear()

    def _show_next_point(self) -> None:
        point = self._ahead.pop()
        self._show(point)
        if self._ahead:
            self._timer.set((self._ahead[-1][0] - point[0]) * self._pace)

    def _point_of(self, index: int) -> Point:
        """Return the time of the move with this index, and a place on its cell."""
        move = self._recording.moves[index]
        row, column = self._recording.layout.board.locate(move.cell)
        return move.ms, column * POINTER_STEPS + _ON_A_CELL, row * POINTER_STEPS + _ON_A_CELL

    def _show(self, point: Point) -> None:
        _, across, down = point
        self.place = across / POINTER_STEPS, down / POINTER_STEPS
        self.moved.emit()
