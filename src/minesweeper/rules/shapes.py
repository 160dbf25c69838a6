"""The board shapes, by the name that saves and addresses use."""

from minesweeper.rules.board import Board, Shape


class WrappedBoard(Board):
    """A board whose left edge touches the right, and whose top touches the bottom."""

    shape: Shape = "wrap"

    def _cell_past_edge(self, row: int, column: int) -> int | None:
        return self.cell_at(row % self.height, column % self.width)


SHAPES: dict[Shape, type[Board]] = {"flat": Board, "wrap": WrappedBoard}
_latest = [Board(1, 1)]


def board_of(shape: Shape, width: int, height: int) -> Board:
    """Return a board, reusing the last: none ever changes, and loading a game asks repeatedly."""
    board = _latest[0]
    if board.shape != shape or board.width != width or board.height != height:
        board = _latest[0] = SHAPES[shape](width, height)
    return board
