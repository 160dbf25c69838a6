"""Painting in the editor by dragging and by keys. A click or a tap is an ordinary move."""

from browser import Event, document, window

from minesweeper.app.analyse.analyser import Analyser
from minesweeper.app.analyse.editor import Editor
from minesweeper.rules.excerpt import LETTERS
from minesweeper.web.input.grid_keys import GridKeys
from minesweeper.web.stage.grid import Grid


class Painting:
    def __init__(self, grid: Grid, keys: GridKeys, analyser: Analyser, editor: Editor) -> None:
        self._grid = grid
        self._analyser = analyser
        self._editor = editor
        self._last: int | None = None  # The cell under the pointer that is down.
        keys.type_on = self._type
        window.addEventListener("pointerdown", self._down)
        window.addEventListener("pointermove", self._move)
        for name in ("pointerup", "pointercancel"):
            window.addEventListener(name, lambda _: self._end())

    def _down(self, event: Event) -> None:
        self._end()  # A second finger is for pinching.
        if self._analyser.is_open and event.isPrimary and event.button == 0 and not event.ctrlKey:
            self._last = self._grid.cell_of(event)

    def _move(self, event: Event) -> None:
        if self._last is None or not self._analyser.is_open:
            return
        # The target of a touch stays the cell that it began on.
        under = list(document.elementsFromPoint(event.clientX, event.clientY))
        cell = self._grid.cell_at(under[0]) if under else None
        if cell is not None and cell != self._last:
            start, self._last = self._last, cell
            self._analyser.scene.drag(start, cell)

    def _end(self) -> None:
        self._last = None
        self._editor.end_drag()

    def _type(self, key: str, cell: int | None) -> bool:
        """Paint a cell and go on to the next, or off the board choose the brush. Tell if it did."""
        if not self._analyser.is_open:
            return False
        if cell is None and key.isdigit() and key in LETTERS:
            self._editor.choose_brush(key)
        following = None if cell is None else self._analyser.scene.type_on(key, cell)
        if following is not None:
            self._grid.move_cursor(following, 0, 0)
        return following is not None or key.isdigit()  # No digit starts a level here.
