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
        self._check(controller.match)
        controller.started.connect(self._check)
        for signal in (controller.dealt, controller.laid_again):
            signal.connect(self._forget_lookalike)
        controller.moved.connect(lambda match, _: self._expose_if_assisted(match))
        controller.help_taken.connect(self._expose_if_assisted)
        controller.ending.connect(self._assist_if_exposed)

    def expose(self, layout: Layout) -> None:
        """Note that a layout has been seen outside the match in play, as in a review."""
        self._exposed.add(_digest_of(layout))
        self.catch_up()

    def forget(self, layout: Layout) -> None:
        self._exposed.remove(_digest_of(layout))

    def catch_up(self) -> None:
        """Mark the match as assisted if its layout has been seen by now, in any tab."""
        self._check(self._controller.match)

    def _check(self, match: Match) -> None:
        if match.game.over:
            self._expose_if_assisted(match)
        else:
            self._assist_if_exposed(match)

    def _expose_if_assisted(self, match: Match) -> None:
        mines = match.mines
        if match.assisted and isinstance(mines, Layout) and mines is not self._last_exposed:
            self._last_exposed = mines
            self._exposed.add(_digest_of(mines))

    def _assist_if_exposed(self, match: Match) -> None:
        if not match.assisted and self._is_exposed(match.mines):
            self._controller.mark_assisted("copy")

    def _forget_lookalike(self, match: Match) -> None:
        """Forget a layout that a fresh deal has repeated by chance, as on a tiny board."""
        if not match.assisted and isinstance(match.mines, Layout) and self._is_exposed(match.mines):
            self.forget(match.mines)

    def _is_exposed(self, mines: Layout | Seed) -> bool:
        if isinstance(mines, Seed) or self._exposed.is_empty():
            return False
        return self._exposed.has(_digest_of(mines))


def _digest_of(layout: Layout) -> str:
    return digest([layout.board.width, layout.board.height, *layout.mines])
