"""What a player can see."""

from __future__ import annotations

from dataclasses import dataclass, replace

from minesweeper.rules.board import Board

HIDDEN = -1


@dataclass(frozen=True)
class Position:
    board: Board
    mine_count: int
    shown: list[int]  # For each cell, its number or HIDDEN.
    flags: list[bool]

    def without_flags(self) -> Position:
        return replace(self, flags=[False] * len(self.flags))

    def hidden_around(self, cell: int) -> list[int]:
        return [other for other in self.board.neighbours(cell) if self.shown[other] == HIDDEN]
