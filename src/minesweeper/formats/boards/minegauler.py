"""A board of Minegauler, `.mgb`: JSON with the size and each mine's column and row."""

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.documents import damaged
from minesweeper.formats.layouts import checked_board, layout_from_places
from minesweeper.formats.long_json import parse_in_slices
from minesweeper.rules.recording import Recording

_USUAL_GAME = {"type": "regular", "reach": 8}  # Older boards have neither.


def looks_like_minegauler(head: str) -> bool:
    return '"mine_coords"' in head


def read_minegauler(text: str) -> Task[Recording]:
    """Read a board. One that allows several mines in a cell is refused only if it has such."""
    fields = yield from parse_in_slices(text)
    for name, usual in _USUAL_GAME.items():
        if fields.values.get(name, usual) != usual:
            raise InputError("minegauler-variant", name=name, given=str(fields.values[name]))
    board = checked_board(fields.count("x_size"), fields.count("y_size"))
    places = []
    for place in fields.take("mine_coords", list):
        if not isinstance(place, list) or [type(number) for number in place] != [int, int]:
            raise damaged("mine_coords")
        places.append((place[1], place[0]))
    return Recording((yield from layout_from_places(board, places)), [])
