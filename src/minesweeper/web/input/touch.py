"""Touch and pen input: tells a tap from a hold, and both from panning."""

from collections.abc import Callable

from browser import Event, window

from minesweeper.app.board.input import BoardInput
from minesweeper.app.board.view import BoardView
from minesweeper.app.ports import Clock
from minesweeper.web.board.grid import Grid, Overlay
from minesweeper.web.dom import by_id, set_aria

_HOLD_MS = 380  # The same as `--hold` in the styles.
_SLOP = 10  # Pixels that a finger may wander before it is panning.
_HOLDING = Overlay([("data-holding", "")])


class TouchInput:
    def __init__(self, grid: Grid, board: BoardInput, view: BoardView, clock: Clock) -> None:
        self._grid = grid
        self._board = board
        self._view = view
        self._cell: int | None = None  # Under the finger, while the touch can still make a move.
        self._origin = (0.0, 0.0)
        self._timer = clock.timer(lambda: self._act(board.hold))
        # On the window, so that a second finger is seen wherever it lands.
        window.addEventListener("pointerdown", self._down)
        window.addEventListener("pointerup", self._up)
        window.addEventListener("pointercancel", lambda _: self._give_up())
        grid.table.addEventListener("pointermove", self._drag)
        view.leaving.connect(self._give_up)
        board.flag_mode_changed.connect(
            lambda: set_aria(by_id("flag-mode"), "checked", board.flag_mode)
        )

    def _down(self, event: Event) -> None:
        if event.pointerType == "mouse":
            return
        self._give_up()
        cell = self._grid.cell_of(event)
        if cell is None:
            return
        event.preventDefault()  # Or the browser would send mouse events too.
        if event.isPrimary and event.button == 2:  # A pen's barrel button.
            self._board.move("flag", cell)
        elif event.isPrimary and self._view.scene.takes_moves():
            self._cell, self._origin = cell, (event.clientX, event.clientY)
            self._grid.press(self._board.pressed_by("reveal", cell))
            if not self._board.is_open(cell):
                self._grid.draw("holding", cell, _HOLDING)
                self._timer.set(_HOLD_MS)

    def _drag(self, event: Event) -> None:
        if self._cell is not None:
            x, y = self._origin
            if max(abs(event.clientX - x), abs(event.clientY - y)) > _SLOP:
                self._give_up()

    def _up(self, event: Event) -> None:
        self._drag(event)
        self._act(self._board.tap)

    def _act(self, action: Callable[[int], None]) -> None:
        cell = self._cell
        if cell is not None:
            self._give_up()
            action(cell)

    def _give_up(self) -> None:
        if self._cell is not None:
            self._cell = None
            self._timer.clear()
            self._grid.clear("holding")
            self._grid.press([])
