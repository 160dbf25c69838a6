"""What a player can see."""

from __future__ import annotations

from minesweeper.rules.board import Board

HIDDEN = -1


class Position:
    """The open numbers, the mine total and the flags. `clues[cell]` is a number or HIDDEN."""

    def __init__(self, board: Board, mine_count: int, clues: list[int], flags: list[bool]) -> None:
        self.board = board
        self.mine_count = mine_count
        self.clues = clues
        self.flags = flags
