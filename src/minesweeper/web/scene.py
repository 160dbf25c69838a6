"""What the board can show: the game in play, a review, or a position from elsewhere."""

from __future__ import annotations

from minesweeper.rules.board import Board
from minesweeper.rules.move import MoveKind
from minesweeper.rules.position import Position
from minesweeper.session.looks import Look


class Reading:
    """What the instruments around the board show."""

    def __init__(self, state: str, mines_left: int, abilities: list[str], tags: list[str]) -> None:
        self.state = state
        self.mines_left = mines_left
        self.abilities = abilities  # Enables the buttons whose `data-needs` is listed.
        self.tags = tags


class Scene:
    name = ""  # Styles go by `#game[data-scene]`.

    def board(self) -> Board:
        raise NotImplementedError

    def look(self) -> Look:
        raise NotImplementedError

    def position(self) -> Position:
        raise NotImplementedError

    def reading(self) -> Reading:
        raise NotImplementedError

    def elapsed_ms(self) -> int:
        return 0

    def takes_moves(self) -> bool:
        return False

    def move(self, kind: MoveKind, cell: int) -> None:
        """The player asked for a move."""

    def take_help(self) -> None:
        """The player is about to see a hint or the odds."""

    def leave(self) -> None:
        """Another scene is taking the board."""
