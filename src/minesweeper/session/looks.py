"""How each cell looks, as its classes in the page, and how a screen reader says it."""

from __future__ import annotations

from minesweeper.rules.game import PLAYING, READY
from minesweeper.rules.layout import MINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.rules.game import Game
    from minesweeper.rules.position import Position

    Look = Callable[[int], str]

BLANK = "cell"
_NUMBERS = [f"cell number-{number}" for number in range(9)]

SPOKEN = {
    BLANK: "hidden",
    "cell flagged": "flag",
    "cell start": "hidden, safe start",
    "cell peek": "hidden, mine shown by Cheat",
    "cell flagged peek": "flag, mine shown by Cheat",
    "cell mine": "mine",
    "cell flagged mine": "flag on a mine",
    "cell mine exploded": "exploded mine",
    "cell flagged wrong-flag": "wrong flag",
    **{_NUMBERS[number]: str(number or "empty") for number in range(9)},
}


def game_look(game: Game, peek: bool = False, start: int | None = None) -> Look:
    """Follows the game as it is played. Only `peek` or the end shows where mines are."""
    clues, flags, numbers = game.clues, game.flags, game.layout.numbers

    def look(cell: int) -> str:
        if clues[cell] >= 0:
            return _NUMBERS[clues[cell]]
        classes = "cell flagged" if flags[cell] else BLANK
        state = game.state
        if state != PLAYING and state != READY:
            if numbers[cell] == MINE:
                return "cell mine exploded" if cell in game.exploded else classes + " mine"
            return classes + " wrong-flag" if flags[cell] else classes
        if peek and numbers[cell] == MINE:
            return classes + " peek"
        return "cell start" if state == READY and cell == start and not flags[cell] else classes

    return look


def position_look(position: Position) -> Look:
    def look(cell: int) -> str:
        if position.clues[cell] >= 0:
            return _NUMBERS[position.clues[cell]]
        return "cell flagged" if position.flags[cell] else BLANK

    return look
