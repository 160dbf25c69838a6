"""A board with no edges."""

from __future__ import annotations

from minesweeper.rules.board import Board


class WrappedBoard(Board):
    """The left edge touches the right, and the top the bottom."""

    shape = "wrap"

    def _reach(self, row: int, column: int) -> int | None:
        return self.cell_at(row % self.height, column % self.width)
