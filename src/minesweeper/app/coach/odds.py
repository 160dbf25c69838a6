"""Odds: the chance of a mine on every hidden cell, following each move."""

from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.rules.position import Position
from minesweeper.solver.excerpts import find_excerpt_odds
from minesweeper.solver.odds import find_odds
from minesweeper.text.odds import odds_shown

_CELLS_PER_SLICE = 500


class OddsDisplay:
    def __init__(self, stage: Stage) -> None:
        self.on = False
        self.chances: list[float | None] = []  # Those that are drawn.
        self.stale = False  # They belong to an earlier position.
        self.changed: Signal[()] = Signal()  # Whether it is on, or stale.
        self.drawn: Signal[list[int]] = Signal()  # These cells have other chances.
        self.erased: Signal[()] = Signal()
        self._stage = stage
        self._drawn_for: list[object] = []  # What `_basis` was for them.
        self._explanation = ""
        stage.leaving.connect(self._switch_off)
        stage.changed.connect(self._update)
        stage.runner.cancelled.connect(self._switch_off)

    def toggle(self) -> None:
        if self.on:
            self._switch_off()
        elif self._stage.can_use("odds"):
            self._stage.scene.mark_assisted("odds")
            self.on = True
            excerpt = self._stage.scene.excerpt()
            self._explanation = odds_shown(excerpt is None or excerpt.is_whole)
            self._stage.messages.add(self._explanation)
            self._update()

    def _switch_off(self) -> None:
        if self.on:
            self.on = False
            self.changed.emit()
            self._stage.runner.drop("odds")
            self._erase()
            if self._stage.messages.extra == self._explanation:
                self._stage.messages.add("")

    def _update(self) -> None:
        """Work the odds out anew if the numbers have changed, or erase them if none apply."""
        if not self.on:
            return
        game = self._stage.scene.game
        if not self._stage.can_use("odds"):
            self._erase()
        elif self._basis() != self._drawn_for:
            self._drawn_for, self.stale = [], True
            self.changed.emit()
            self._stage.runner.start("odds", self._draw(game.position()), failed=self._refuse)

    def _basis(self) -> list[object]:
        """List what the odds depend on. Flags are not among it."""
        game, excerpt = self._stage.scene.game, self._stage.scene.excerpt()
        return [game.shown[:], game.mine_count, excerpt and excerpt.cut]

    def _draw(self, position: Position) -> Task[None]:
        """Work out the odds, and draw those that have changed, a part of the board at a time."""
        excerpt, area, basis = self._stage.scene.excerpt(), position.board.area, self._basis()
        odds = yield from find_excerpt_odds(excerpt) if excerpt else find_odds(position)
        for start in range(0, area, _CELLS_PER_SLICE):
            yield start / area
            new, drawn = odds.chances, self.chances or [None] * area
            cells = range(start, min(area, start + _CELLS_PER_SLICE))
            changed = [cell for cell in cells if new[cell] != drawn[cell]]
            for cell in changed:
                drawn[cell] = new[cell]
            self.chances = drawn
            self.drawn.emit(changed)
        self._drawn_for, self.stale = basis, False
        self.changed.emit()

    def _refuse(self, error: InputError) -> None:
        self._erase()
        self._stage.place_messages.refuse(error)

    def _erase(self) -> None:
        self._drawn_for = []
        if self.chances:
            self.chances = []
            self.erased.emit()
