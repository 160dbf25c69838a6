"""Keyboard input: the cursor in the grid, and the keys that buttons name in `aria-keyshortcuts`."""

from browser import Event, document

from minesweeper.app.game.next_game import NextGame
from minesweeper.app.stage.input import BoardInput
from minesweeper.rules.size import LEVELS, parse_size
from minesweeper.web.dom import find_all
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
_NAMES = {" ": "Space", "+": "Plus"}
_TYPING = "input[type=text], textarea"
_LEVEL_KEYS = {str(number): level for number, level in enumerate(LEVELS, 1)}


class KeyboardInput:
    def __init__(self, grid: Grid, board: BoardInput, next_game: NextGame) -> None:
        self._grid = grid
        self._board = board
        self._next_game = next_game
        document.addEventListener("keydown", self._key)

    def _key(self, event: Event) -> None:
        """Spell a key as `aria-keyshortcuts` does, and offer it to the grid, then to the page."""
        if event.altKey or not hasattr(event, "key") or find_all("dialog[open]"):
            return
        key = _NAMES.get(event.key, event.key.upper() if len(event.key) == 1 else event.key)
        if event.ctrlKey or event.metaKey:
            key = f"Control+{'Shift+' if event.shiftKey else ''}{key}"
        cell = self._grid.cell_of(event)
        in_grid = cell is not None and self._grid_key(key, cell, event.repeat)
        if in_grid or self._page_key(key, event.repeat):
            event.preventDefault()

    def _page_key(self, key: str, repeat: bool) -> bool:
        """Act on a key that the focused control has no use for. Return whether it was taken."""
        focus = document.activeElement
        if key != "F2" and focus.matches(_TYPING):
            return False
        if key in _LEVEL_KEYS:
            if not repeat:
                self._next_game.start_of_size(parse_size(_LEVEL_KEYS[key]))
            return True
        if key.startswith("Arrow") and not focus.matches("select, [type=range]"):
            self._grid.move_cursor(self._grid.cursor, 0, 0)
            return True
        return (key == "F2" or not focus.matches("select")) and _press_button(key)

    def _grid_key(self, key: str, cell: int, repeat: bool) -> bool:
        """Act on a key that was pressed on a cell, and return whether it is one of the grid's."""
        if key in _STEPS:
            self._grid.move_cursor(cell, *_STEPS[key])
            return True
        if key == "F" and not repeat:
            self._board.move("flag", cell)
        elif key in ("Space", "Enter") and not repeat:
            self._board.enter(cell)
        return key in ("F", "Space", "Enter")


def _press_button(key: str) -> bool:
    """Click the usable button that has this shortcut, and return whether there was one."""
    for button in find_all("[aria-keyshortcuts]:enabled:not([hidden], [hidden] *)"):
        if key in button.getAttribute("aria-keyshortcuts").split():
            button.click()
            return True
    return False
