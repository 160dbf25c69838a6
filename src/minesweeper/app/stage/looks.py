"""How each cell of a game looks. Only Cheat and the end of the game show where mines are."""

from minesweeper.rules.game import Game, VisibleGame
from minesweeper.rules.layout import MINE, Layout
from minesweeper.text.cells import CellLook

NUMBERS: list[CellLook] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"]
_BY_SHOWN: list[CellLook] = [*NUMBERS, "hidden"]  # HIDDEN is -1.


def game_looks(game: VisibleGame, cells: list[int]) -> list[CellLook]:
    shown, flags = game.shown, game.flags
    looks: list[CellLook] = ["flag" if flags[cell] else _BY_SHOWN[shown[cell]] for cell in cells]
    if game.over and isinstance(game, Game):
        _show_truth(game, cells, looks)
    return looks


def show_questions(questioned: set[int], cells: list[int], looks: list[CellLook]) -> None:
    for index, cell in enumerate(cells):
        if looks[index] == "hidden" and cell in questioned:
            looks[index] = "question"


def show_peeked(layout: Layout, cells: list[int], looks: list[CellLook]) -> None:
    """Change `looks`, which has an entry for each of `cells`, to show the mines for Cheat."""
    numbers = layout.numbers
    for index in range(len(cells)):
        if numbers[cells[index]] == MINE:
            looks[index] = "flag-peek" if looks[index] == "flag" else "peek"


def _show_truth(game: Game, cells: list[int], looks: list[CellLook]) -> None:
    """Change `looks` to show the mines and the wrong flags of a game that is over."""
    numbers, flags = game.layout.numbers, game.flags
    for index in range(len(cells)):
        cell = cells[index]
        if flags[cell]:
            looks[index] = "flag-mine" if numbers[cell] == MINE else "wrong-flag"
        elif numbers[cell] == MINE:
            looks[index] = "exploded" if cell in game.exploded else "mine"
