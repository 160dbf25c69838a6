"""What a player can see."""

from dataclasses import dataclass

from minesweeper.rules.board import Board

HIDDEN = -1


@dataclass(frozen=True)
class Position:
    board: Board
    mine_count: int
    shown: list[int]  # For each cell, its number or HIDDEN.
    flags: list[bool]

    def hidden_around(self, cell: int) -> list[int]:
        return [other for other in self.board.neighbours(cell) if self.shown[other] == HIDDEN]
