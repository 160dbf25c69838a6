"""What the tools draw over the cells."""

from minesweeper.app.board.view import BoardView
from minesweeper.app.signals import Signal
from minesweeper.text.captions import Mark


class MarkLayer:
    """It is wiped when another match or scene shows."""

    def __init__(self, view: BoardView) -> None:
        self.marks: dict[int, Mark] = {}
        self.hinted: int | None = None  # One of the marked cells.
        self.changed: Signal[()] = Signal()
        view.leaving.connect(self.clear)

    def show(self, marks: dict[int, Mark], hinted: int | None = None) -> None:
        self.marks, self.hinted = marks, hinted
        self.changed.emit()

    def clear(self) -> None:
        if self.marks:
            self.show({})


class OddsLayer:
    """`chances` is empty while nothing is drawn. A large board is drawn a part at a time."""

    def __init__(self) -> None:
        self.chances: list[float | None] = []
        self.stale = False  # They belong to an earlier position.
        self.drawn: Signal[list[int]] = Signal()
        self.erased: Signal[()] = Signal()
        self.staleness_changed: Signal[()] = Signal()

    def draw(self, chances: list[float | None], cells: range) -> None:
        drawn = self.chances = self.chances or [None] * len(chances)
        changed = [cell for cell in cells if chances[cell] != drawn[cell]]
        for cell in changed:
            drawn[cell] = chances[cell]
        self.drawn.emit(changed)

    def erase(self) -> None:
        if self.chances:
            self.chances = []
            self.erased.emit()

    def set_stale(self, stale: bool) -> None:
        self.stale = stale
        self.staleness_changed.emit()
