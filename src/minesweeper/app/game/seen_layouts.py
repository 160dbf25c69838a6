"""A game is assisted once its layout has been looked into elsewhere in this browser.

A link, a saved file or "Play this board again" makes a copy, in which Cheat or a loss would show
where the original's mines are.
"""

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.match import Match
from minesweeper.app.storage.store import Store
from minesweeper.app.storage.word_list import WordList
from minesweeper.base.digest import digest
from minesweeper.rules.layout import Layout, Seed


class SeenLayouts:
    def __init__(self, store: Store, controller: Controller) -> None:
        self._exposed = WordList(store, "exposed")
        self._controller = controller
        self._last_exposed: Layout | None = None
        self._take_up(controller.match)
        controller.started.connect(self._take_up)
        controller.dealt.connect(self._forget_lookalike)
        controller.moved.connect(lambda match, _: self._look_into(match))
        controller.helped.connect(self._look_into)
        controller.ending.connect(self._check)

    def expose(self, layout: Layout) -> None:
        """From outside the match in play."""
        self._exposed.add(_name(layout))
        self._take_up(self._controller.match)

    def _take_up(self, match: Match) -> None:
        if match.game.over:
            self._look_into(match)
        else:
            self._check(match)

    def _look_into(self, match: Match) -> None:
        mines = match.mines
        if match.assisted and isinstance(mines, Layout) and mines is not self._last_exposed:
            self._last_exposed = mines
            self._exposed.add(_name(mines))

    def _check(self, match: Match) -> None:
        if not match.assisted and self._is_exposed(match.mines):
            self._controller.mark_assisted()

    def _forget_lookalike(self, match: Match) -> None:
        """On a tiny board, a fresh deal can repeat a layout by chance."""
        if not match.assisted and isinstance(match.mines, Layout) and self._is_exposed(match.mines):
            self._exposed.remove(_name(match.mines))

    def _is_exposed(self, mines: Layout | Seed) -> bool:
        if isinstance(mines, Seed) or self._exposed.is_empty():
            return False
        return self._exposed.has(_name(mines))


def _name(layout: Layout) -> str:
    return digest([layout.board.width, layout.board.height, *layout.mines])
