"""The table of cells. It knows no rules: it paints the looks that it is given."""

from __future__ import annotations

from browser import Element, Event

from minesweeper.rules.board import Board
from minesweeper.session.looks import SPOKEN, Look
from minesweeper.web.dom import by_id

_MARKUP = {
    classes: f'<td class="{classes}" role="gridcell" aria-label="{words}"></td>'
    for classes, words in SPOKEN.items()
}
_LARGE = 1200  # Cells. On larger boards, rows out of sight are not drawn, and zoom is offered.


class Grid:
    board: Board

    def __init__(self) -> None:
        self.table = by_id("grid")
        self.cursor = 0  # The one cell that is a tab stop.
        self.painted: list[str] = []
        self._notes: dict[int, dict[str, str]] = {}  # Said after a cell's look, by who added it.
        self._pressed: list[int] = []

    def lay_out(self, board: Board, look: Look) -> None:
        """The cells are made anew only if the board has other sides than the last."""
        self.table.setAttribute("data-shape", board.shape)
        same = len(self.painted) == board.area and self.board.width == board.width
        self.board = board
        if same:
            self.paint_all(look)
        else:
            self.painted = look(list(range(board.area)))
            self.rebuild()

    def rebuild(self) -> None:
        """Make the cells anew as they are painted, without anything that features put on them."""
        board = self.board
        markup = ""
        for start in range(0, board.area, board.width):
            markup = markup + '<tr role="row">'
            for classes in self.painted[start : start + board.width]:
                markup = markup + _MARKUP[classes]
            markup = markup + "</tr>"
        self.table.innerHTML = markup
        self.table.setAttribute("style", f"--columns: {board.width}; --rows: {board.height}")
        by_id("game").toggleAttribute("data-large", board.area > _LARGE)
        self._cell = self.table.querySelectorAll("td").item
        self._notes, self._pressed, self.cursor = {}, [], 0
        self._cell(0).setAttribute("tabindex", "0")

    def element(self, cell: int) -> Element:
        return self._cell(cell)

    def cell_of(self, event: Event) -> int | None:
        target = event.target
        if not (hasattr(target, "matches") and target.matches("#grid td")):
            return None
        return target.parentElement.rowIndex * self.board.width + target.cellIndex

    def paint_all(self, look: Look) -> None:
        self.paint(list(range(self.board.area)), look)

    def paint(self, cells: list[int], look: Look) -> None:
        painted, element_of = self.painted, self._cell
        looks = look(cells)
        noted = len(self._notes) > 0
        index = -1
        for cell in cells:
            index = index + 1
            classes = looks[index]
            if classes != painted[cell]:
                painted[cell] = classes
                # Assigning className is 35 times slower in Brython.
                set_attribute = element_of(cell).setAttribute
                set_attribute("class", classes)
                set_attribute(
                    "aria-label",
                    self._label(cell) if noted and cell in self._notes else SPOKEN[classes],
                )

    def note(self, cell: int, author: str, words: str) -> None:
        """Add to what a screen reader says of a cell. No words takes the author's note away."""
        if cell not in self._notes:
            self._notes[cell] = {}
        self._notes[cell][author] = f", {words}" if words else ""
        self._cell(cell).setAttribute("aria-label", self._label(cell))

    def press(self, cells: list[int]) -> None:
        """Sink these cells, and raise the ones that were sunk."""
        for cell in self._pressed:
            self._cell(cell).removeAttribute("data-pressed")
        for cell in cells:
            self._cell(cell).setAttribute("data-pressed", "")
        self._pressed = cells

    def focus(self, cell: int, ring: bool = True) -> None:
        """Move the cursor. Without `ring`, it does not show until a key moves it."""
        old, self.cursor = self.cursor, cell
        self._cell(cell).setAttribute("tabindex", "0")
        self._cell(cell).focus({"preventScroll": True} | ({} if ring else {"focusVisible": False}))
        if old != cell:
            self._cell(old).removeAttribute("tabindex")

    def scroll_to(self, cell: int) -> None:
        self._cell(cell).scrollIntoView({"block": "nearest", "inline": "nearest"})

    def _label(self, cell: int) -> str:
        return SPOKEN[self.painted[cell]] + "".join(self._notes[cell].values())
