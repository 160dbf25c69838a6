"""Cheat, which shows where the mines are."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.match import Match
from minesweeper.app.stage.stage import Stage
from minesweeper.rules.layout import Layout, Seed
from minesweeper.text import play


class Cheat:
    def __init__(self, stage: Stage, controller: Controller) -> None:
        self.layout: Layout | None = None  # The mines on show.
        self._stage = stage
        self._controller = controller
        controller.dealt.connect(self._follow_deal)
        stage.leaving.connect(self._hide)

    def toggle(self) -> None:
        self._controller.mark_assisted()
        self.layout = _mines_of(self._controller.match) if self.layout is None else None
        self._stage.repaint()
        self._stage.messages.announce(play.peeking(self.layout is not None))

    def _follow_deal(self, match: Match) -> None:
        if self.layout is not None:
            self.layout = _mines_of(match)
            self._stage.repaint()

    def _hide(self) -> None:
        self.layout = None


def _mines_of(match: Match) -> Layout:
    mines, game = match.mines, match.game
    return mines.preview(game.board, game.mine_count) if isinstance(mines, Seed) else mines
