"""Boards on which guesses come up."""

from minesweeper.rules.layout import MINE, Layout
from minesweeper.rules.position import HIDDEN, Position
from minesweeper.rules.shapes import SHAPES
from tests.support.pictures import layout_of, rows

# After a click at the bottom left, the top left is a box, and the bottom right cell is safe.
BOX = """
    * . . . . . .
    . * . . . . .
    . . * . . . .
    . . . . . . *
    . . . . . . .
"""


def position_with_open(picture):
    """A mine is `*`, a hidden safe cell `#`, and an open one `.`."""
    layout, symbols = layout_of(picture), "".join(rows(picture))
    shown = [n if symbols[cell] == "." else HIDDEN for cell, n in enumerate(layout.numbers)]
    return Position(layout.board, len(layout.mines), shown, [False] * len(shown))


def late_game(choose):
    """A small, dense layout, and a position on it with at most eleven cells hidden."""
    shape = SHAPES[choose.choice(["flat", "flat", "flat", "wrap"])]
    board = shape(choose.randint(2, 7), choose.randint(1, 4))
    count = choose.randint(1, min(6, board.area // 2))
    layout = Layout(board, choose.sample(range(board.area), count))
    safe = [cell for cell in range(board.area) if layout.numbers[cell] != MINE]
    beside_mines = [cell for cell in safe if layout.numbers[cell] > 0]
    hidden = choose.sample(beside_mines, min(len(beside_mines), choose.randint(1, 5)))
    shown = [
        n if cell in safe and cell not in hidden else HIDDEN
        for cell, n in enumerate(layout.numbers)
    ]
    return layout, Position(board, count, shown, [False] * board.area)


def late_position(choose):
    return late_game(choose)[1]
