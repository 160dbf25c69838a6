"""The keys that move over the board, and those that act on a cell."""

from collections.abc import Callable

from browser import Event

from minesweeper.app.stage.input import BoardInput
from minesweeper.app.storage.settings import Settings
from minesweeper.web.stage.grid import Grid

_FAR = 1000
_STEPS = {
    "ArrowUp": (-1, 0),
    "ArrowDown": (1, 0),
    "ArrowLeft": (0, -1),
    "ArrowRight": (0, 1),
    "PageUp": (-10, 0),
    "PageDown": (10, 0),
    "Home": (0, -_FAR),
    "End": (0, _FAR),
    "Control+Home": (-_FAR, -_FAR),
    "Control+End": (_FAR, _FAR),
}
_MOVES = ("F", "Space", "Enter")


class GridKeys:
    """Acts on the focused cell, or by a setting on the one under the pointer."""

    def __init__(self, grid: Grid, board: BoardInput, settings: Settings) -> None:
        # The editor sets it. It gets each key first, with its cell, and tells if it took it.
        self.type_on: Callable[[str, int | None], bool] = lambda *_: False
        self._grid = grid
        self._board = board
        self._settings = settings
        self._keys_lead = False  # They have moved the focus since the pointer last changed cells.
        grid.table.addEventListener("mouseover", self._follow_pointer)

    def press(self, key: str, event: Event) -> bool:
        """Act on a key, and return whether it was one of the board's."""
        focused = self._grid.cell_of(event)
        self._keys_lead = self._keys_lead or key in _STEPS or key == "Tab"
        if key in _STEPS and focused is not None:
            self._grid.move_cursor(focused, *_STEPS[key])
            return True
        follows_pointer = self._settings.choices.pointer_keys and not self._keys_lead
        cell = self._grid.cell_under_pointer() if follows_pointer else focused
        if self.type_on(key, cell):
            return True
        if key not in _MOVES:
            return False
        if cell is None:
            return focused is not None
        if cell != focused:
            self._grid.focus(cell, ring=False)
        if key == "F" and not event.repeat:
            self._board.move("flag", cell)
        elif not event.repeat:
            self._board.enter(cell)
        return True

    def enter_board(self) -> None:
        self._grid.move_cursor(self._grid.cursor, 0, 0)

    def _follow_pointer(self, _: Event) -> None:
        self._keys_lead = False
