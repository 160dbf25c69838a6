"""A position from elsewhere. It has no layout, so it takes no moves, only Hint and Odds."""

from __future__ import annotations

from minesweeper.base.errors import InputError
from minesweeper.rules.board import Board
from minesweeper.rules.move import MoveKind
from minesweeper.rules.position import Position
from minesweeper.session.looks import Look, position_look
from minesweeper.solver.errors import ImpossibleError
from minesweeper.solver.odds import find_odds
from minesweeper.web.marks import Marks
from minesweeper.web.page import Page
from minesweeper.web.scene import Reading, Scene

_INVITATION = "This is a position, not a game: ask for a Hint or the Odds."


class Feature(Scene):
    name = "study"
    _position: Position

    def __init__(self, page: Page) -> None:
        self._page = page
        self._marks = Marks(page.grid, "mark")
        page.stage.on_leave.append(lambda: self._marks.set({}))

    def show(self, position: Position) -> None:
        self._position = position
        self._page.messages.clear()
        self._page.stage.show(self)
        self._page.messages.say(_INVITATION)
        self._page.jobs.start("Checking", find_odds(position), lambda _: None, self._refuse)

    def board(self) -> Board:
        return self._position.board

    def look(self) -> Look:
        return position_look(self._position)

    def position(self) -> Position:
        return self._position

    def reading(self) -> Reading:
        mines_left = self._position.mine_count - self._position.flags.count(True)
        return Reading("playing", mines_left, ["help", "leave"], ["Position"])

    def move(self, kind: MoveKind, cell: int) -> None:  # noqa: ARG002 - no move is possible
        self._page.messages.say(_INVITATION)

    def _refuse(self, error: InputError) -> None:
        self._page.messages.refuse(error)
        if isinstance(error, ImpossibleError) and error.clue is not None:
            self._marks.set({error.clue: "circled"})
            self._page.grid.scroll_to(error.clue)
