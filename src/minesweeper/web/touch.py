"""Touch and pen input: a tap digs and a hold flags, or the other way round in flag mode."""

from __future__ import annotations

from browser import Event, window

from minesweeper.web.dom import Timer, by_id, on
from minesweeper.web.stage import Stage

_HOLD_MS = 380  # The same as `--hold` in the styles.
_SLOP = 10  # Pixels that a finger may wander before it is panning.


class TouchInput:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._flag_mode = False
        self._cell: int | None = None  # Under the finger, while the touch can still make a move.
        self._origin = (0.0, 0.0)
        self._timer = Timer(self._hold)
        # On the window, so that a second finger is seen wherever it lands.
        window.addEventListener("pointerdown", self._down)
        window.addEventListener("pointerup", self._up)
        window.addEventListener("pointercancel", lambda _: self._give_up())
        stage.grid.table.addEventListener("pointermove", self._drag)
        on("flag-mode", "click", self._switch_mode)
        stage.on_leave.append(self._give_up)

    def _down(self, event: Event) -> None:
        if event.pointerType == "mouse":
            return
        self._give_up()
        stage, cell = self._stage, self._stage.grid.cell_of(event)
        if cell is None:
            return
        event.preventDefault()  # Or the browser would send mouse events too.
        if event.isPrimary and event.button == 2:  # A pen's barrel button.
            stage.move("flag", cell)
        elif event.isPrimary and stage.scene.takes_moves():
            self._cell, self._origin = cell, (event.clientX, event.clientY)
            stage.sink("reveal", cell)
            if not stage.is_open(cell):
                stage.grid.element(cell).setAttribute("data-holding", "")
                self._timer.set(_HOLD_MS)

    def _drag(self, event: Event) -> None:
        if self._cell is not None:
            x, y = self._origin
            if max(abs(event.clientX - x), abs(event.clientY - y)) > _SLOP:
                self._give_up()

    def _up(self, event: Event) -> None:
        self._drag(event)
        self._act(self._flag_mode)

    def _hold(self) -> None:
        self._act(not self._flag_mode)

    def _act(self, flag: bool) -> None:
        cell = self._cell
        if cell is not None:
            self._give_up()
            if flag and not self._stage.is_open(cell):
                self._stage.move("flag", cell)
            else:
                self._stage.click(cell)

    def _give_up(self) -> None:
        if self._cell is not None:
            self._timer.clear()
            self._stage.grid.element(self._cell).removeAttribute("data-holding")
            self._stage.sink(None, None)
            self._cell = None

    def _switch_mode(self) -> None:
        self._flag_mode = not self._flag_mode
        by_id("flag-mode").setAttribute("aria-checked", "true" if self._flag_mode else "false")
