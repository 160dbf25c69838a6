"""Checks a reading against the rules. Unlike the solver, it goes on past the first conflict."""

from minesweeper.rules.board import Board
from minesweeper.rules.excerpt import LETTERS, NUMBERS, Side, cells_along


def find_conflicts(board: Board, letters: list[str], cut: tuple[Side, ...]) -> list[int]:
    """Return the numbers that cannot hold, as far as single clues show.

    Whatever is no digit is a hidden cell. A number on a side that is cut off is not checked.
    """
    is_clue = [letter in NUMBERS for letter in letters]
    is_unknown = [not clue for clue in is_clue]
    is_mine = [False] * board.area
    for cell in cells_along(board, cut):
        is_clue[cell] = False
    conflicts = []
    waiting = [cell for cell in range(board.area) if is_clue[cell]]
    for clue in waiting:
        if not is_clue[clue]:
            continue
        around = board.neighbours(clue)
        unknown = [cell for cell in around if is_unknown[cell]]
        need = LETTERS.index(letters[clue]) - len([cell for cell in around if is_mine[cell]])
        if not 0 <= need <= len(unknown):
            conflicts.append(clue)
        elif 0 < need < len(unknown):
            continue
        else:
            for cell in unknown:
                is_unknown[cell], is_mine[cell] = False, need > 0
                waiting += board.neighbours(cell)
        is_clue[clue] = False
    return sorted(conflicts)
