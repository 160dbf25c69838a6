"""The table of cells. It knows no rules: it paints the looks that it is given."""

from __future__ import annotations

from minesweeper.session.looks import BLANK, SPOKEN
from minesweeper.web.dom import by_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from browser import Element, Event

    from minesweeper.rules.board import Board
    from minesweeper.session.looks import Look

_CELL = f'<td class="{BLANK}" role="gridcell" aria-label="{SPOKEN[BLANK]}"></td>'
_LARGE = 1200  # Cells. On larger boards, rows out of sight are not drawn, and zoom is offered.


class Grid:
    board: Board

    def __init__(self) -> None:
        self.table = by_id("grid")
        self.cursor = 0  # The one cell that is a tab stop.
        self.painted: list[str] = []
        self._notes: dict[int, dict[str, str]] = {}  # Said after a cell's look, by who added it.
        self._pressed: list[int] = []

    def lay_out(self, board: Board) -> None:
        """The cells are made anew only if the board has other sides than the last."""
        self.table.setAttribute("data-shape", board.shape)
        same = len(self.painted) == board.area and self.board.width == board.width
        self.board = board
        if same:
            return
        self.table.innerHTML = f'<tr role="row">{_CELL * board.width}</tr>' * board.height
        self.table.setAttribute("style", f"--columns: {board.width}; --rows: {board.height}")
        by_id("game").toggleAttribute("data-large", board.area > _LARGE)
        self._cell = self.table.querySelectorAll("td").item
        self.painted = [BLANK] * board.area
        self._notes, self._pressed, self.cursor = {}, [], 0
        self._cell(0).setAttribute("tabindex", "0")

    def element(self, cell: int) -> Element:
        return self._cell(cell)

    def cell_of(self, event: Event) -> int | None:
        target = event.target
        if not (hasattr(target, "matches") and target.matches("#grid td")):
            return None
        return target.parentElement.rowIndex * self.board.width + target.cellIndex

    def paint(self, cells: Iterable[int], look: Look) -> None:
        painted, element_of = self.painted, self._cell
        noted = len(self._notes) > 0
        for cell in cells:
            classes = look(cell)
            if classes != painted[cell]:
                painted[cell] = classes
                # Assigning className is 35 times slower in Brython.
                set_attribute = element_of(cell).setAttribute
                set_attribute("class", classes)
                set_attribute("aria-label", self._label(cell) if noted else SPOKEN[classes])

    def note(self, cell: int, author: str, words: str) -> None:
        """Add to what a screen reader says of a cell. No words takes the author's note away."""
        notes = self._notes.setdefault(cell, {})
        notes[author] = words
        if not any(notes.values()):
            del self._notes[cell]
        self._cell(cell).setAttribute("aria-label", self._label(cell))

    def press(self, cells: list[int]) -> None:
        """Sink these cells, and raise the ones that were sunk."""
        for cell in self._pressed:
            self._cell(cell).removeAttribute("data-pressed")
        for cell in cells:
            self._cell(cell).setAttribute("data-pressed", "")
        self._pressed = cells

    def focus(self, cell: int, scroll: bool = True) -> None:
        old, self.cursor = self.cursor, cell
        self._cell(cell).setAttribute("tabindex", "0")
        self._cell(cell).focus({"preventScroll": True})
        if old != cell:
            self._cell(old).removeAttribute("tabindex")
        if scroll:
            self.scroll_to(cell)

    def scroll_to(self, cell: int) -> None:
        self._cell(cell).scrollIntoView({"block": "nearest", "inline": "nearest"})

    def _label(self, cell: int) -> str:
        notes = [words for words in self._notes.get(cell, {}).values() if words]
        return ", ".join([SPOKEN[self.painted[cell]], *notes])
