"""Mouse input. These are mouse events, since pointer events do not report a second button."""

from browser import Event, window

from minesweeper.app.stage.input import BoardInput
from minesweeper.app.stage.stage import Stage
from minesweeper.rules.buttons import Button, MouseButtons
from minesweeper.web.stage.grid import Grid

_BUTTONS: list[Button] = ["left", "middle", "right"]  # By `event.button`.
_BITS = [1, 4, 2]  # Each one's bit in `event.buttons`.
_ECHO_MS = 1000  # Some browsers follow a tap with mouse events, whatever they are told.


class MouseInput:
    def __init__(self, stage: Stage, grid: Grid, board: BoardInput) -> None:
        self._grid = grid
        self._board = board
        self._buttons = MouseButtons()
        self._seen_down = 0  # The bits of the buttons that were pressed anywhere on the page.
        self._began_on_grid = True  # The latest click, or series of quick clicks.
        self._touched_at: float | None = None  # Unless a real mouse has been pressed since.
        table = grid.table
        for name in ("pointerdown", "pointerup"):
            window.addEventListener(name, self._note_pointer)
        window.addEventListener("mousedown", self._note_start, True)
        table.addEventListener("mousedown", self._press)
        table.addEventListener("mouseover", self._slide)
        table.addEventListener("mouseleave", self._slide)
        window.addEventListener("mouseup", self._release)
        table.parentElement.addEventListener("contextmenu", lambda event: event.preventDefault())
        stage.leaving.connect(self._let_go)

    def _note_pointer(self, event: Event) -> None:
        self._touched_at = None if event.pointerType == "mouse" else event.timeStamp

    def _note_start(self, event: Event) -> None:
        """Note where a click began, so a double-click on a cover does not dig the cell under it."""
        self._seen_down |= _BITS[event.button] if event.button < len(_BITS) else 0
        if event.detail <= 1:
            target = event.target
            self._began_on_grid = hasattr(target, "matches") and target.matches(".frame *")

    def _press(self, event: Event) -> None:
        """Take a button going down on a cell: make any move that is due, and sink the cells."""
        cell, button = self._grid.cell_of(event), event.button
        if cell is None or button >= len(_BUTTONS) or not self._began_on_grid:
            return
        event.preventDefault()  # No text selection, and no scrolling by the middle button.
        if self._touched_at is not None and event.timeStamp - self._touched_at < _ECHO_MS:
            return
        # A release may have been missed outside the window, and `buttons` alone can be stale.
        others = event.buttons & self._seen_down & ~_BITS[button]
        self._buttons.held = [_BUTTONS[i] for i in range(len(_BITS)) if others & _BITS[i]]
        self._grid.focus(cell, ring=False)
        # Ctrl-click is the right click of macOS. Its release then finds no left button held.
        control_click = event.ctrlKey and button == 0
        kind = self._buttons.press("right" if control_click else _BUTTONS[button], event.shiftKey)
        if control_click:
            self._buttons.release("right")
        if kind is not None:
            self._board.move(kind, cell)
        self._sink(cell)

    def _slide(self, event: Event) -> None:
        if self._buttons.pending is not None:
            self._sink(self._grid.cell_of(event))

    def _release(self, event: Event) -> None:
        """Make the move, if any, that letting go of this button completes."""
        button = event.button
        if button >= len(_BUTTONS):
            return
        self._seen_down &= ~_BITS[button]
        kind = self._buttons.release(_BUTTONS[button])
        if kind is None:
            return
        self._grid.press([])
        cell = self._grid.cell_of(event)
        if cell is not None and kind == "reveal":
            self._board.click(cell)
        elif cell is not None:
            self._board.move(kind, cell)

    def _sink(self, cell: int | None) -> None:
        """Sink the cells that the held buttons would act on at this cell, and raise the rest."""
        kind = self._buttons.pending
        self._grid.press([] if cell is None or kind is None else self._board.pressed_by(kind, cell))

    def _let_go(self) -> None:
        self._buttons = MouseButtons()
        self._grid.press([])
