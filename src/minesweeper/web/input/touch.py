"""Touch and pen input: tells a tap from a hold, and both from panning.

It goes by the events' own times, because a busy page hears of them late.
"""

from collections.abc import Callable

from browser import Event, window

from minesweeper.app.ports import Clock
from minesweeper.app.stage.input import BoardInput
from minesweeper.app.stage.stage import Stage
from minesweeper.app.storage.settings import Settings
from minesweeper.web.dom import by_id, set_aria
from minesweeper.web.stage.grid import Grid, Overlay

_SLOP = 10  # Pixels that a finger may wander before it is panning.
_LATE_MS = 40  # A timer that is later than this may have overtaken the finger's release.
_GLIDE_GAP_MS = 100  # Scroll events come closer than this while the board glides.
_GLIDE_EVENTS = 3  # Fewer are a jump to some cell.
_HOLDING = Overlay([("data-holding", "")])


class TouchInput:
    def __init__(
        self, stage: Stage, grid: Grid, board: BoardInput, settings: Settings, clock: Clock
    ) -> None:
        self._grid = grid
        self._board = board
        self._stage = stage
        self._settings = settings
        self._now = clock.now
        self._cell: int | None = None  # Under the finger, while the touch can still make a move.
        self._down_point = (0.0, 0.0)
        self._down_at = self._scrolled_at = 0.0
        self._scrolls = 0  # In a row.
        self._timer = clock.timer(self._held)
        self._timer_due = 0
        # On the window, so that a second finger is seen wherever it lands.
        window.addEventListener("pointerdown", self._down)
        window.addEventListener("pointerup", self._up)
        window.addEventListener("pointercancel", lambda _: self._forget_touch())
        grid.table.addEventListener("pointermove", self._drag)
        grid.table.addEventListener("touchend", _send_no_click)
        grid.table.parentElement.addEventListener("scroll", self._scrolled)
        stage.leaving.connect(self._forget_touch)
        board.flag_mode_changed.connect(
            lambda: set_aria(by_id("flag-mode"), "checked", board.flag_mode)
        )

    def _scrolled(self, event: Event) -> None:
        in_a_row = event.timeStamp - self._scrolled_at < _GLIDE_GAP_MS
        self._scrolls = self._scrolls + 1 if in_a_row else 1
        self._scrolled_at = event.timeStamp

    def _down(self, event: Event) -> None:
        """Begin a tap or a hold, unless this is a second finger or only stops the scrolling."""
        if event.pointerType == "mouse":
            return
        self._forget_touch()
        just_scrolled = event.timeStamp - self._scrolled_at < _GLIDE_GAP_MS
        stops_glide = just_scrolled and self._scrolls >= _GLIDE_EVENTS
        self._scrolls = 0
        cell = self._grid.cell_of(event)
        if cell is None:
            return
        event.preventDefault()  # Or the browser would send mouse events too.
        if event.isPrimary and event.button == 2:  # A pen's barrel button.
            self._board.move("flag", cell)
        elif event.isPrimary and not stops_glide and self._stage.scene.takes_moves():
            self._cell, self._down_point = cell, (event.clientX, event.clientY)
            self._down_at = event.timeStamp
            self._grid.press(self._board.pressed_by("reveal", cell))
            if self._board.takes_hold(cell):
                self._grid.draw("holding", cell, _HOLDING)
                self._wait_for_hold(self._settings.choices.hold_ms)

    def _wait_for_hold(self, ms: int) -> None:
        self._timer_due = self._now() + ms
        self._timer.set(ms)

    def _held(self) -> None:
        """Act on a hold. If the timer came late, first give a release the time to arrive."""
        if self._now() - self._timer_due > _LATE_MS:
            self._wait_for_hold(_LATE_MS)
        else:
            self._act(self._board.hold)

    def _drag(self, event: Event) -> None:
        if self._cell is not None:
            x, y = self._down_point
            if max(abs(event.clientX - x), abs(event.clientY - y)) > _SLOP:
                self._forget_touch()

    def _up(self, event: Event) -> None:
        self._drag(event)
        if self._cell is not None:
            was_held = event.timeStamp - self._down_at >= self._settings.choices.hold_ms
            self._act(self._board.hold if was_held else self._board.tap)

    def _act(self, action: Callable[[int], None]) -> None:
        cell = self._cell
        if cell is not None:
            self._forget_touch()
            action(cell)

    def _forget_touch(self) -> None:
        if self._cell is not None:
            self._cell = None
            self._timer.clear()
            self._grid.clear("holding")
            self._grid.press([])


def _send_no_click(event: Event) -> None:
    """Stop the click after a tap. It would hit whatever the move has put under the finger."""
    if event.cancelable:
        event.preventDefault()
