"""Odds: the chance of a mine on every hidden cell, following each move."""

from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.rules.position import Position
from minesweeper.solver.odds import find_odds
from minesweeper.text.odds import odds_shown

_CELLS_PER_SLICE = 500


class OddsLayer:
    """The chances that are drawn on the cells. A large board is drawn a part at a time."""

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
    def __init__(self, stage: Stage) -> None:
        self.on = False
        self.layer = OddsLayer()
        self.switched: Signal[()] = Signal()
        self._stage = stage
        self._drawn_for: list[int] = []  # The numbers on show; flags do not change the odds.
        stage.leaving.connect(self._switch_off)
        stage.changed.connect(self._update)
        stage.runner.cancelled.connect(self._switch_off)

    def toggle(self) -> None:
        if self.on:
            self._switch_off()
        elif self._stage.can_use("odds"):
            self._stage.scene.mark_assisted()
            self._switch(True)
            self._stage.messages.add(odds_shown())
            self._update()

    def _switch(self, on: bool) -> None:
        self.on = on
        self.switched.emit()

    def _switch_off(self) -> None:
        if self.on:
            self._switch(False)
            self._stage.runner.drop("odds")
            self._erase()
            if self._stage.messages.extra == odds_shown():
                self._stage.messages.add("")

    def _update(self) -> None:
        if not self.on:
            return
        game = self._stage.scene.game
        if not self._stage.can_use("odds"):
            self._erase()
        elif game.shown != self._drawn_for:
            self._drawn_for = []
            self.layer.set_stale(True)
            self._stage.runner.start("odds", self._draw(game.position()), self._drawn, self._failed)

    def _draw(self, position: Position) -> Task[Position]:
        odds = yield from find_odds(position)
        area = position.board.area
        for start in range(0, area, _CELLS_PER_SLICE):
            yield start / area
            self.layer.draw(odds.chances, range(start, min(area, start + _CELLS_PER_SLICE)))
        return position

    def _drawn(self, position: Position) -> None:
        self._drawn_for = position.shown
        self.layer.set_stale(False)

    def _failed(self, error: InputError) -> None:
        self._erase()
        self._stage.messages.refuse(error)

    def _erase(self) -> None:
        self._drawn_for = []
        self.layer.erase()
