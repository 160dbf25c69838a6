"""Small games that many tests share."""

from minesweeper.formats.boards.tatham import write_id
from minesweeper.rules.recording import Recording
from tests.support.pictures import game_on, layout_of

# From the top left this opens to:  0 0 1 # #
#                                   0 0 1 # #
#                                   1 1 2 # #
#                                   # # # # #
BOARD = """
    . . . . .
    . . . * .
    . . . . .
    * . . * .
"""
SAFE_AFTER_OPENING = [(0, 3), (0, 4), (1, 4), (2, 3), (2, 4), (3, 1), (3, 2), (3, 4)]


def address_of(text, start=0):
    return "id=" + write_id(Recording(layout_of(text), [], start))


def lost_game():
    """An opening, a chord that is a needless guess, a safe reveal, and a provable mine."""
    game = game_on(BOARD)
    game.reveal(0, 0)
    game.flag(1, 3)
    game.chord(1, 2)
    game.reveal(3, 2)
    game.flag(1, 3)
    game.reveal(1, 3)
    return game.recording


def lattice():
    """A picture and a mine total: clues spread so evenly that no count of layouts can finish."""
    return "\n".join((".2" if row % 2 else "..") * 20 + "." for row in range(41)), 330
