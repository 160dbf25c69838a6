"""Question marks. They are notes and not moves: to the rules, such a cell is just hidden."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.signals import Signal
from minesweeper.app.storage.games import GameStore
from minesweeper.app.storage.settings import Settings
from minesweeper.rules.position import HIDDEN


class QuestionMarks:
    """With the setting on, flagging goes round: hidden, flag, question mark."""

    def __init__(self, controller: Controller, games: GameStore, settings: Settings) -> None:
        self.cells: set[int] = set()
        self.changed: Signal[list[int]] = Signal()
        self._controller = controller
        self._games = games
        self._settings = settings
        self._load()
        controller.started.connect(lambda _: self._load())
        settings.changed.connect(self._follow_setting)

    def cycle(self, cell: int) -> bool:
        """Update the mark of a cell that is being flagged. Return True if that is all to do."""
        game = self._controller.match.game
        if not self._settings.choices.question_marks or game.shown[cell] != HIDDEN:
            return False
        rubs_out = cell in self.cells and not game.flags[cell]
        if rubs_out or game.flags[cell]:
            self.cells = self.cells - {cell} if rubs_out else self.cells | {cell}
            self._games.write_question_marks(self._controller.match.id, sorted(self.cells))
            self.changed.emit([cell])
        return rubs_out

    def _load(self) -> None:
        match = self._controller.match
        area = match.game.board.area
        stored = (
            self._games.read_question_marks(match.id)
            if self._settings.choices.question_marks
            else []
        )
        self.cells = {cell for cell in stored if 0 <= cell < area}

    def _follow_setting(self) -> None:
        before = self.cells
        self._load()
        self.changed.emit(sorted(before ^ self.cells))
