"""What the mouse buttons do on the page: what they do in a replay, with one exception.

A quick hand clicks the next cell before the right button that set a flag is up. To a replay that
is a chord. Here it is an early click, which reveals, if the left button goes down and up on one
other hidden cell.
"""

from minesweeper.app.stage.input import BoardInput
from minesweeper.rules.buttons import Button, MouseButtons


class Clicks:
    def __init__(self, board: BoardInput) -> None:
        self._board = board
        self._buttons = MouseButtons()
        self._flagged: int | None = None  # By the right button, until it is up or has chorded.
        self._early_click: int | None = None  # The cell on which the left button joined it.

    def is_pending(self) -> bool:
        """Tell whether letting go of a button could make a move."""
        return self._buttons.pending is not None or self._early_click is not None

    def sunk(self, cell: int | None) -> list[int]:
        """Return the cells that the held buttons would act on, with the mouse at this cell."""
        kind = "reveal" if self._is_early_click(cell) else self._buttons.pending
        return [] if cell is None or kind is None else self._board.pressed_by(kind, cell)

    def note_held(self, buttons: list[Button]) -> None:
        """Take the browser's word for which buttons are down before a press."""
        self._buttons.held = buttons

    def press(self, button: Button, cell: int, shift: bool = False) -> None:
        """Begin an early click, or else make the move, if any, that a replay would make."""
        kind = self._buttons.press(button, shift)
        joins_right = self._buttons.held == ["right", "left"] and not shift
        if joins_right and self._flagged not in (None, cell) and not self._board.is_open(cell):
            self._early_click = cell
            return
        self._flagged = self._early_click = None
        if kind is not None:
            self._board.move(kind, cell)
            self._flagged = None if self._board.is_open(cell) else cell

    def control_click(self, cell: int) -> None:
        """Make the right click of macOS. Its release then finds no left button held."""
        self.press("right", cell)
        self.release("right", None)

    def release(self, button: Button, cell: int | None) -> None:
        """Make the move, if any, that letting go of this button completes."""
        kind = self._buttons.release(button)
        is_early_click = self._is_early_click(cell)
        if button == "right" or not is_early_click:
            self._flagged = None  # So the next left press is no early click.
        if is_early_click and button != "left":
            return  # The left button is still down, and its release will make the click.
        self._early_click = None
        if cell is not None and (kind == "reveal" or is_early_click):
            self._board.click(cell)
        elif cell is not None and kind is not None:
            self._board.move(kind, cell)

    def _is_early_click(self, cell: int | None) -> bool:
        return cell is not None and cell == self._early_click and not self._board.is_open(cell)
