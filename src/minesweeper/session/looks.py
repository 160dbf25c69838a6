"""How each cell looks, as its classes in the page, and how a screen reader says it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from minesweeper.rules.game import Game
from minesweeper.rules.layout import MINE
from minesweeper.rules.position import Position

Look: TypeAlias = Callable[[list[int]], list[str]]

_BLANK = "cell"
_FLAGGED = "cell flagged"
_NUMBERS = [f"cell number-{number}" for number in range(9)]

SPOKEN = {
    _BLANK: "hidden",
    _FLAGGED: "flag",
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

    def look(cells: list[int]) -> list[str]:
        looks = _as_seen(game.shown, game.flags, cells)
        if peek or game.over:
            _show_mines(game, cells, looks)
        if game.state == "ready" and start is not None and start in cells and not game.flags[start]:
            looks[cells.index(start)] = "cell start"
        return looks

    return look


def position_look(position: Position) -> Look:
    return lambda cells: _as_seen(position.shown, position.flags, cells)


def _as_seen(clues: list[int], flags: list[bool], cells: list[int]) -> list[str]:
    by_clue = [*_NUMBERS, _BLANK]  # HIDDEN is -1.
    return [_FLAGGED if flags[cell] else by_clue[clues[cell]] for cell in cells]


def _show_mines(game: Game, cells: list[int], looks: list[str]) -> None:
    numbers, flags, over = game.layout.numbers, game.flags, game.over
    index = 0
    for cell in cells:
        if numbers[cell] == MINE:
            looks[index] += " mine" if over else " peek"
            if cell in game.exploded:
                looks[index] += " exploded"
        elif over and flags[cell]:
            looks[index] += " wrong-flag"
        index = index + 1
