"""Question marks. They are notes and not moves: to the rules, such a cell is just hidden."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.signals import Signal
from minesweeper.app.storage.games import GameStore
from minesweeper.app.storage.settings import Settings
from minesweeper.rules.position import HIDDEN


class QuestionMarks:
    """With the setting on, flagging goes round: hidden, flag, question mark."""

    def __init__(self, controller: Controller, games: GameStore, settings: Settings) -> None:
        self.changed: Signal[list[int]] = Signal()
        self._controller = controller
        self._games = games
        self._settings = settings
        self._load()
        settings.changed.connect(self._follow_setting)
        for signal in (controller.moved, controller.undid):
            signal.connect(lambda *_: self._drop_flagged())

    def cells(self) -> set[int]:
        """Return the cells of the match in play that have one."""
        if self._loaded_for is not self._controller.match:
            self._load()
        return self._cells

    def cycle(self, cell: int) -> bool:
        """Turn a flag into a question mark, or rub a question mark out, as a cell is flagged.

        Return True if a mark was rubbed out, in which case no flag move should follow.
        """
        match, cells = self._controller.match, self.cells()
        if not self._settings.choices.question_marks or match.game.shown[cell] != HIDDEN:
            return False
        rubs_out = cell in cells and not match.game.flags[cell]
        if rubs_out or match.game.flags[cell]:
            self._store(cells - {cell} if rubs_out else cells | {cell})
            self.changed.emit([cell])
        return rubs_out

    def _drop_flagged(self) -> None:
        """Rub out the marks that flags have covered, so that none shows when its flag is undone."""
        flags = self._controller.match.game.flags
        covered = {cell for cell in self.cells() if flags[cell]}
        if covered:
            self._store(self._cells - covered)

    def _store(self, cells: set[int]) -> None:
        self._cells = cells
        self._games.write_question_marks(self._controller.match.id, sorted(cells))

    def _load(self) -> None:
        match, is_on = self._controller.match, self._settings.choices.question_marks
        stored = self._games.read_question_marks(match.id) if is_on else []
        self._loaded_for = match
        self._cells = {cell for cell in stored if 0 <= cell < match.game.board.area}

    def _follow_setting(self) -> None:
        before = self.cells()
        self._load()
        self.changed.emit(sorted(before ^ self._cells))
