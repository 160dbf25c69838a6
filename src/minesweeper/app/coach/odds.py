"""Odds: the chance of a mine on every hidden cell, following each move."""

from minesweeper.app.runner import TaskRunner
from minesweeper.app.signals import Signal
from minesweeper.app.stage.messages import Messages
from minesweeper.app.stage.view import BoardView
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.rules.position import Position
from minesweeper.solver.odds import find_odds
from minesweeper.text.odds import odds_shown

_CELLS_PER_SLICE = 500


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


class OddsDisplay:
    def __init__(
        self, view: BoardView, layer: OddsLayer, runner: TaskRunner, messages: Messages
    ) -> None:
        self.on = False
        self.switched: Signal[()] = Signal()
        self._view = view
        self._layer = layer
        self._runner = runner
        self._messages = messages
        self._drawn_for: list[int] = []  # The numbers on show; flags do not change the odds.
        view.leaving.connect(self._switch_off)
        view.changed.connect(self._update)
        runner.cancelled.connect(self._switch_off)

    def toggle(self) -> None:
        if self.on:
            self._switch_off()
        elif self._allowed():
            self._view.scene.mark_assisted()
            self._switch(True)
            self._messages.add(odds_shown())
            self._update()

    def _allowed(self) -> bool:
        return "odds" in self._view.scene.status().enabled

    def _switch(self, on: bool) -> None:
        self.on = on
        self.switched.emit()

    def _switch_off(self) -> None:
        if self.on:
            self._switch(False)
            self._runner.drop("odds")
            self._erase()
            if self._messages.extra == odds_shown():
                self._messages.add("")

    def _update(self) -> None:
        if not self.on:
            return
        game = self._view.scene.game
        if not self._allowed():
            self._erase()
        elif game.shown != self._drawn_for:
            self._drawn_for = []
            self._layer.set_stale(True)
            self._runner.start("odds", self._draw(game.position()), self._drawn, self._failed)

    def _draw(self, position: Position) -> Task[Position]:
        odds = yield from find_odds(position)
        area = position.board.area
        for start in range(0, area, _CELLS_PER_SLICE):
            yield start / area
            self._layer.draw(odds.chances, range(start, min(area, start + _CELLS_PER_SLICE)))
        return position

    def _drawn(self, position: Position) -> None:
        self._drawn_for = position.shown
        self._layer.set_stale(False)

    def _failed(self, error: InputError) -> None:
        self._erase()
        self._messages.refuse(error)

    def _erase(self) -> None:
        self._drawn_for = []
        self._layer.erase()
