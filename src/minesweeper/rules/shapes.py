"""The board shapes, by the name that saves and addresses use."""

from minesweeper.rules.board import Board, Shape


class WrappedBoard(Board):
    """The left edge touches the right, and the top the bottom."""

    shape: Shape = "wrap"

    def _reach(self, row: int, column: int) -> int | None:
        return self.cell_at(row % self.height, column % self.width)


SHAPES: dict[Shape, type[Board]] = {"flat": Board, "wrap": WrappedBoard}
