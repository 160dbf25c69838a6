"""Mouse input. These are mouse events, since pointer events do not report a second button."""

from __future__ import annotations

from browser import Event, window

from minesweeper.rules.buttons import Button, MouseButtons
from minesweeper.web.stage import Stage

_BUTTONS: dict[int, Button] = {0: "left", 1: "middle", 2: "right"}
_BITS = {0: 1, 1: 4, 2: 2}  # Each button's bit in `event.buttons`.


class MouseInput:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._buttons = MouseButtons()
        table = stage.grid.table
        table.addEventListener("mousedown", self._press)
        table.addEventListener("mouseover", self._slide)
        table.addEventListener("mouseleave", self._slide)
        window.addEventListener("mouseup", self._release)
        table.parentElement.addEventListener("contextmenu", lambda event: event.preventDefault())
        stage.on_leave.append(self._let_go)

    def _press(self, event: Event) -> None:
        cell = self._stage.grid.cell_of(event)
        if cell is None or event.button not in _BUTTONS:
            return
        event.preventDefault()  # No text selection, and no scrolling by the middle button.
        if event.buttons == _BITS[event.button]:
            self._let_go()  # A release may have been missed, outside the window.
        self._stage.grid.focus(cell, ring=False)
        # Ctrl-click is the right click of macOS. Its release then finds no left button held.
        control_click = event.ctrlKey and event.button == 0
        kind = self._buttons.press(
            "right" if control_click else _BUTTONS[event.button], event.shiftKey
        )
        if control_click:
            self._buttons.release("right")
        if kind is not None:
            self._stage.move(kind, cell)
        self._stage.sink(self._buttons.pending, cell)

    def _slide(self, event: Event) -> None:
        if self._buttons.pending is not None:
            self._stage.sink(self._buttons.pending, self._stage.grid.cell_of(event))

    def _release(self, event: Event) -> None:
        kind = self._buttons.release(_BUTTONS[event.button]) if event.button in _BUTTONS else None
        if kind is None:
            return
        self._stage.sink(None, None)
        cell = self._stage.grid.cell_of(event)
        if cell is not None and kind == "reveal":
            self._stage.click(cell)
        elif cell is not None:
            self._stage.move(kind, cell)

    def _let_go(self) -> None:
        self._buttons = MouseButtons()
        self._stage.grid.press([])
