"""The editor as the board shows it. Past a side that is cut off, it has a line of ghost cells."""

from minesweeper.app.analyse.editor import Editor
from minesweeper.app.analyse.edits import cells_between
from minesweeper.app.signals import Signal
from minesweeper.app.stage.looks import game_looks
from minesweeper.app.stage.scene import Control, Scene, SceneName, Status
from minesweeper.rules.excerpt import LETTERS, Excerpt
from minesweeper.rules.game import game_from_position
from minesweeper.rules.move import MoveKind
from minesweeper.text.cells import CellLook

_ERASING_KEYS = ("Backspace", "Delete", ".")


class EditorScene(Scene):
    """Its cells are those of `excerpt.position()`. `places` leads there from the excerpt's."""

    name: SceneName = "editor"
    controls: tuple[Control, ...] = ("leave", "undo", "redo", "hint", "odds")
    address = "analyse"
    may_turn = False  # It has to look like the player's own board.

    def __init__(self, editor: Editor) -> None:
        self.reopen_wanted: Signal[()] = Signal()
        self.places: list[int] = []
        self._editor = editor
        self._own_cells: list[int | None] = []  # The reverse of `places`. None for a ghost.

    def follow_editor(self) -> None:
        excerpt = self._editor.excerpt
        self.game, self.places = game_from_position(excerpt.position()), excerpt.places()
        self._own_cells = [None] * self.game.board.area
        for cell, place in enumerate(self.places):
            self._own_cells[place] = cell

    def looks(self, cells: list[int]) -> list[CellLook]:
        looks = game_looks(self.game, cells)
        for index in range(len(cells)):
            if self._own_cells[cells[index]] is None:
                looks[index] = "beyond"
        return looks

    def status(self) -> Status:
        enabled: list[Control] = ["leave", "hint", "odds", "share"]
        if self._editor.can_undo:
            enabled.append("undo")
        if self._editor.can_redo:
            enabled.append("redo")
        return Status("playing", 0, enabled, [], has_total=self._editor.excerpt.is_whole)

    def takes_moves(self) -> bool:
        return True

    def move(self, kind: MoveKind, place: int, /) -> None:
        """Paint a cell with the brush. What would flag it in a game sets or lifts a flag here."""
        cell, editor = self._own_cells[place], self._editor
        if cell is not None and kind == "flag":
            editor.paint(cell, "H" if editor.excerpt.letters[cell] == "F" else "F")
        elif cell is not None:
            editor.paint(cell, editor.brush)

    def drag(self, start: int, end: int) -> None:
        cells = [self._own_cells[place] for place in cells_between(self.game.board, start, end)]
        self._editor.drag([cell for cell in cells if cell is not None])

    def type_on(self, key: str, place: int) -> int | None:
        """Paint a cell by a key, and return where to type next. Return None for other keys."""
        letter, cell = "H" if key in _ERASING_KEYS else key, self._own_cells[place]
        if len(letter) != 1 or letter not in LETTERS or key == "H":  # That key is Hint's.
            return None
        if cell is None:
            return place
        self._editor.paint(cell, letter)
        step = -1 if key == "Backspace" else 1
        return self.places[min(max(cell + step, 0), len(self.places) - 1)]

    def undo(self) -> None:
        self._editor.undo()

    def redo(self) -> None:
        self._editor.redo()

    def content(self) -> Excerpt:
        return self._editor.excerpt

    def excerpt(self) -> Excerpt:
        return self._editor.excerpt

    def options(self) -> None:
        return None

    def reopen(self) -> None:
        self.reopen_wanted.emit()
