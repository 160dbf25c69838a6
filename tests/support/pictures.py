"""Games and positions written as pictures."""

from minesweeper.app.stage.looks import game_looks
from minesweeper.rules.board import Board
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.move import Move
from minesweeper.rules.recording import Recording
from tests.support.reading import read_text

SYMBOLS = {
    "hidden": "#",
    "flag": "F",
    "mine": "*",
    "flag-mine": "F",
    "exploded": "!",
    "wrong-flag": "X",
    "peek": "p",
    "flag-peek": "P",
    "start": "s",
    "beyond": "~",
    "question": "?",
}
# The released class names, written out here so that a change to them fails a test.
LOOKS = {
    "cell": "hidden",
    "cell flagged": "flag",
    "cell mine": "mine",
    "cell flagged mine": "flag-mine",
    "cell mine exploded": "exploded",
    "cell flagged wrong-flag": "wrong-flag",
    "cell peek": "peek",
    "cell flagged peek": "flag-peek",
    "cell question": "question",
    "beyond": "beyond",
    "cell start": "start",
    **{f"cell number-{number}": str(number) for number in range(9)},
}


def rows(text):
    return ["".join(line.split()) for line in text.strip().splitlines()]


def layout_of(text, shape=Board):
    lines = rows(text)
    mines = [cell for cell, symbol in enumerate("".join(lines)) if symbol == "*"]
    return Layout(shape(len(lines[0]), len(lines)), mines)


def position_of(text, mines):
    lines = rows(text)
    return read_text("\n".join([f"{len(lines[0])}x{len(lines)}x{mines}", *lines]))


def draw(looks, width):
    symbols = "".join(SYMBOLS.get(look, look) for look in looks)
    return [symbols[start : start + width] for start in range(0, len(symbols), width)]


def draw_classes(classes, width):
    return draw([LOOKS[name.removesuffix(" hinted")] for name in classes], width)


def picture(game):
    return draw(game_looks(game, list(range(game.board.area))), game.board.width)


class PictureGame(Game):
    """A game that takes rows and columns, and records its moves a second apart."""

    def __init__(self, layout, by_validate=False):
        super().__init__(layout, by_validate)
        self.recording = Recording(layout, [], None, by_validate)

    def reveal(self, row, column):
        return self._make("reveal", row, column)

    def flag(self, row, column):
        return self._make("flag", row, column)

    def chord(self, row, column):
        return self._make("chord", row, column)

    def validate(self):
        return self._make("validate", 0, 0)

    def _make(self, kind, row, column):
        move = Move(1000 * len(self.recording.moves), kind, self.board.cell_at(row, column))
        self.recording.moves.append(move)
        return self.play(move)


def game_on(text, by_validate=False, shape=Board):
    return PictureGame(layout_of(text, shape), by_validate)
