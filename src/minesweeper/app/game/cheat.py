"""Cheat, which shows where the mines are."""

from minesweeper.app.game.controller import Controller, Leaving
from minesweeper.app.game.match import Match
from minesweeper.app.stage.stage import Stage
from minesweeper.rules.layout import Layout, Seed
from minesweeper.text import play


class Cheat:
    def __init__(self, stage: Stage, controller: Controller) -> None:
        self.layout: Layout | None = None  # The mines on show.
        self._last_shown: Layout | None = None
        self._stage = stage
        self._controller = controller
        controller.dealt.connect(self._follow_deal)
        controller.laid_again.connect(self._follow_mines)
        controller.left.connect(self._forget)
        stage.leaving.connect(self._hide)

    def toggle(self) -> None:
        match = self._controller.match
        self._controller.mark_assisted("cheat")
        self.layout = _mines_of(match) if self.layout is None else None
        self._last_shown = self.layout or self._last_shown
        self._stage.repaint()
        self._stage.messages.announce(play.peeking(self.layout is not None))

    def _follow_deal(self, match: Match) -> None:
        """Show the mines as they were dealt, and say so if Cheat had shown others."""
        self._follow_mines(match)
        if self._last_shown is not None and self._last_shown.mines != _mines_of(match).mines:
            self._stage.messages.note(play.mines_moved())

    def _follow_mines(self, match: Match) -> None:
        if self.layout is not None:
            self.layout = _mines_of(match)
            self._stage.repaint()

    def _forget(self, _: Match, leaving: Leaving) -> None:
        if leaving != "replaced":
            self._last_shown = None

    def _hide(self) -> None:
        self.layout = None


def _mines_of(match: Match) -> Layout:
    mines, game = match.mines, match.game
    return mines.preview(game.board, game.mine_count) if isinstance(mines, Seed) else mines
