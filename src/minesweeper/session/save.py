"""A saved game: the JSON that Save downloads, and the parts that autosave stores."""

from typing import get_args

from minesweeper.base.errors import InputError
from minesweeper.base.untrusted import MAX_NUMBER
from minesweeper.formats.documents import Fields, damaged, read_document, write_document
from minesweeper.formats.layouts import read_bitmap, write_bitmap
from minesweeper.rules.board import Board
from minesweeper.rules.layout import MINE
from minesweeper.rules.move import Move, MoveKind
from minesweeper.rules.options import Options
from minesweeper.rules.recording import Recording
from minesweeper.rules.shapes import SHAPES
from minesweeper.rules.size import parse_size

_KINDS: dict[str, MoveKind] = {kind: kind for kind in get_args(MoveKind)}


class Save:
    """A recording, and what it takes to go on playing it."""

    def __init__(self, recording: Recording, no_guess: bool = False, opening: bool = True) -> None:
        self.recording = recording
        self.no_guess = no_guess
        self.opening = opening
        self.seed: int | None = None  # Set while the layout is a stand-in for one still to deal.
        self.undone: list[Move] = []  # In the order that Redo plays them.
        self.elapsed_ms = recording.time_ms()
        self.assisted = False

    @property
    def options(self) -> Options:
        layout, by_validate = self.recording.layout, self.recording.by_validate
        return Options(layout.size, layout.board.shape, self.no_guess, by_validate, self.opening)


def read_save(fields: Fields) -> Save:
    save = read_setup(read_document(fields, "game"))
    set_moves(save, fields.take("moves", list), fields.count("undone"))
    save.elapsed_ms = max(fields.count("elapsed_ms"), save.recording.time_ms())
    save.assisted = fields.take("assisted", bool)
    game = save.recording.replay(0)
    for move in save.recording.moves + save.undone:
        if game.over:
            raise InputError("moves-after-end")
        game.play(move)
    return save


def write_save(save: Save) -> str:
    moves = write_moves(save.recording.layout.board, save.recording.moves + save.undone)
    progress = {
        "elapsed_ms": save.elapsed_ms,
        "assisted": save.assisted,
        "undone": len(save.undone),
    }
    return write_document("game", {**write_setup(save), **progress, "moves": moves})


def read_setup(fields: Fields) -> Save:
    """The part of a save that no move changes."""
    size = parse_size(fields.take("size", str))
    board = SHAPES[fields.choice("shape", SHAPES)](size.width, size.height)
    layout = read_bitmap(board, fields.take("layout", str), size.mines)
    recording = Recording(layout, [], None, fields.take("by_validate", bool))
    if fields.values.get("start") is not None:
        place = fields.take("start", list)
        if len(place) != 2:
            raise damaged("start")
        recording.start = _read_cell(board, place[0], place[1], "start")
        if layout.numbers[recording.start] == MINE:
            raise damaged("start")
    recording.mines_moved = fields.take("mines_moved", bool)
    save = Save(recording, fields.take("no_guess", bool), fields.take("opening", bool))
    if fields.values.get("seed") is not None:
        save.seed = fields.count("seed")
    return save


def write_setup(save: Save) -> dict[str, object]:
    recording, layout = save.recording, save.recording.layout
    return {
        "size": str(layout.size),
        "shape": layout.board.shape,
        "layout": write_bitmap(layout),
        "start": None if recording.start is None else list(layout.board.locate(recording.start)),
        "seed": save.seed,
        "no_guess": save.no_guess,
        "opening": save.opening,
        "by_validate": recording.by_validate,
        "mines_moved": recording.mines_moved,
    }


def set_moves(save: Save, rows: list[object], undone: int) -> None:
    """Give a save its moves, of which the last `undone` have been taken back."""
    board = save.recording.layout.board
    moves = []
    latest = 0
    for row in rows:
        if not isinstance(row, list) or len(row) != 4 or not isinstance(row[1], str):
            raise damaged("moves")
        ms = row[0]
        kind = row[1]
        if not isinstance(ms, int) or not latest <= ms <= MAX_NUMBER or kind not in _KINDS:
            raise damaged("moves")
        if save.seed is not None and kind != "flag":
            raise damaged("seed")
        moves.append(Move(ms, _KINDS[kind], _read_cell(board, row[2], row[3], "moves")))
        latest = ms
    if undone > len(moves):
        raise damaged("undone")
    save.recording.moves = moves[: len(moves) - undone]
    save.undone = moves[len(moves) - undone :]


def write_moves(board: Board, moves: list[Move]) -> list[list[object]]:
    width = board.width
    return [[move.ms, move.kind, move.cell // width, move.cell % width] for move in moves]


def _read_cell(board: Board, row: object, column: object, name: str) -> int:
    if isinstance(row, int) and isinstance(column, int):
        cell = board.cell_at(row, column)
        if cell is not None:
            return cell
    raise damaged(name)
