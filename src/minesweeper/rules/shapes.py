"""The board shapes, by the name that saves and addresses use."""

from minesweeper.rules.board import Board, Shape


class WrappedBoard(Board):
    """A board whose left edge touches the right, and whose top touches the bottom."""

    shape: Shape = "wrap"

    def distance(self, first: int, second: int) -> int:
        width = self.width
        down, across = abs(first // width - second // width), abs(first % width - second % width)
        return max(min(down, self.height - down), min(across, width - across))

    def _cell_past_edge(self, row: int, column: int) -> int | None:
        return self.cell_at(row % self.height, column % self.width)


SHAPES: dict[Shape, type[Board]] = {"flat": Board, "wrap": WrappedBoard}
_latest = [Board(1, 1)]


def board_of(shape: Shape, width: int, height: int) -> Board:
    """Return a board, reusing the latest if it fits: loading a game asks for one repeatedly."""
    board = _latest[0]
    if board.shape != shape or board.width != width or board.height != height:
        board = _latest[0] = SHAPES[shape](width, height)
    return board
