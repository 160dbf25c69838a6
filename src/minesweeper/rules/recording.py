"""A game as it is kept: a layout plus timed moves. Everything else is replayed from these."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.move import Move, Ruling, RulingKind
from minesweeper.rules.options import Fairness

POINTER_STEPS = 8  # The pointer's place is kept in eighths of a cell.
Point: TypeAlias = tuple[int, int, int]  # The game's clock, and the steps across and down.


@dataclass(frozen=True)
class Recording:
    """A layout and its timed moves, wasted ones included. With no moves it is just a board."""

    layout: Layout
    moves: list[Move]
    start: int | None = None  # A safe cell that the game began on, or is meant to.
    by_validate: bool = False
    player: str = ""
    mines_moved: bool = False  # Some programs move mines in play; `layout` is then the last.
    played_at: str = ""  # ISO 8601, if a replay says.
    pointer: tuple[Point, ...] = ()  # Where the mouse was in a replay, several times a second.
    assisted: bool = False  # The player had help, or knew the layout.
    fair: Fairness | None = None  # Then `layout` is the latest, on which all the moves replay.
    rulings: tuple[Ruling, ...] = ()

    def ruled(self, kind: RulingKind) -> list[int]:
        """Return the indexes of the moves that a fair game has ruled on in this way."""
        return [ruling.index for ruling in self.rulings if ruling.kind == kind]

    def replay(self, count: int | None = None) -> Game:
        """Return the game after the first `count` moves, or after all of them."""
        game = Game(self.layout, self.by_validate)
        for move in self.moves[:count]:
            game.play(move)
        return game

    def opened(self, by_validate: bool = False) -> Recording:
        """Return a new recording on this layout, with its start revealed if it has one."""
        moves = [] if self.start is None else [Move(0, "reveal", self.start)]
        return Recording(self.layout, moves, self.start, by_validate)

    def time_ms(self, count: int | None = None) -> int:
        """Return the game's clock after `count` moves, or after all of them."""
        count = len(self.moves) if count is None else count
        return self.moves[count - 1].ms if count > 0 else 0
