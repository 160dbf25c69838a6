"""Draws a replay's pointer over the board."""

from browser import document

from minesweeper.app.review.playback import Playback
from minesweeper.app.review.pointer import Pointer
from minesweeper.app.review.reviewer import Reviewer
from minesweeper.web.stage.grid import Grid


class PointerPainter:
    """Puts the pointer in the table, where the styles can measure in cells."""

    def __init__(self, grid: Grid, reviewer: Reviewer) -> None:
        self._table = grid.table
        self._element = document.createElement("div")
        self._element.setAttribute("id", "pointer")
        self._element.setAttribute("aria-hidden", "true")
        reviewer.opened.connect(self._follow)
        reviewer.closed.connect(lambda: self._element.remove())

    def _follow(self, playback: Playback) -> None:
        self._paint(playback.pointer)
        playback.pointer.moved.connect(lambda: self._paint(playback.pointer))

    def _paint(self, pointer: Pointer) -> None:
        if pointer.place is not None:
            across, down = pointer.place
            self._element.setAttribute("style", f"--x: {across}em; --y: {down}em")
            if not self._element.isConnected:
                self._table.appendChild(self._element)
