"""A game in the history: its summary, and the document that holds the game itself."""

from dataclasses import dataclass, replace

from minesweeper.base.tasks import finish
from minesweeper.formats.documents import Fields, parse, read_document, write_document
from minesweeper.formats.history.packed_moves import (
    pack_moves,
    pack_pointer,
    unpack_moves,
    unpack_pointer,
)
from minesweeper.formats.history.summary import Summary
from minesweeper.formats.save import Save, read_progress, read_setup, write_setup
from minesweeper.rules.recording import Point, Recording


@dataclass(frozen=True)
class Entry:
    summary: Summary
    document: str  # It is read only when the game is opened.


@dataclass(frozen=True)
class FiledGame:
    save: Save  # Up to its first ending.
    address: str = ""
    sequel: Save | None = None  # Where the player has got to, after undoing that ending.
    pointer: tuple[Point, ...] = ()

    def recording(self) -> Recording:
        return replace(self.save.recording(), pointer=self.pointer)


def write_filed(game: FiledGame) -> str:
    fields = {**write_setup(game.save), **_write_progress(game.save), "address": game.address}
    if game.sequel is not None:
        fields["sequel"] = _write_progress(game.sequel)
    if game.pointer:
        fields["pointer"] = pack_pointer(game.pointer)
    return write_document("filed", fields)


def read_filed(document: str) -> FiledGame:
    fields = read_document(parse(document), "filed")
    setup = finish(read_setup(fields))
    has_sequel = "sequel" in fields.values
    sequel = _read_progress(setup, Fields(fields.values["sequel"])) if has_sequel else None
    pointer = unpack_pointer(fields.take("pointer", str)) if "pointer" in fields.values else ()
    return FiledGame(_read_progress(setup, fields), fields.take("address", str), sequel, pointer)


def _write_progress(save: Save) -> dict[str, object]:
    return {
        "elapsed_ms": save.elapsed_ms,
        "assisted": save.assisted,
        "undone": len(save.undone),
        "moves": pack_moves(save.moves + save.undone),
    }


def _read_progress(setup: Save, fields: Fields) -> Save:
    rows = unpack_moves(fields.take("moves", str), setup.options.size.width)
    return finish(read_progress(setup, fields, list(rows)))
