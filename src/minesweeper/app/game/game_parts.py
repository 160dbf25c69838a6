"""One game in storage.

It is stored in parts, so that saving a move costs the same however long the game is: the setup,
full chunks of moves, the clock, a status that holds the last few moves, a note of what the
history has of it, and an ending that was undone before the history had it.
"""

from dataclasses import replace

from minesweeper.app.game.match import Match
from minesweeper.app.game.stored_game import StoredGame
from minesweeper.app.storage.store import Store
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import finish
from minesweeper.formats.documents import Fields, write_document
from minesweeper.formats.save import Save, read_setup, with_moves, write_moves, write_setup
from minesweeper.rules.layout import Layout, Seed
from minesweeper.rules.move import Move

PREFIX = "game:"
_CHUNK = 16


class GameParts:
    def __init__(self, store: Store, match_id: str) -> None:
        self._store = store
        self._id = match_id
        self._prefix = f"{PREFIX}{match_id}:"
        # What storage holds, as far as this tab knows:
        self._status: str | None = None
        self._clock: str | None = None
        self._mines: Layout | Seed | None = None
        self._chunk_ends: list[Move] = []

    def keys(self) -> list[str]:
        return self._store.names(self._prefix)

    def exists(self) -> bool:
        return self._store.text(self._prefix + "status") is not None

    def changed_elsewhere(self) -> bool:
        return self._store.text(self._prefix + "status") != self._status

    def elapsed_elsewhere(self) -> int:
        """The clock as another tab has stored it since, or else 0."""
        key = self._prefix + "clock"
        if self._store.text(key) == self._clock:
            return 0
        try:
            return self._store.document(key, "clock").count("elapsed_ms")
        except InputError:
            return 0

    def read_status(self) -> Fields:
        return self._store.document(self._prefix + "status", "status")

    def read(self) -> StoredGame:
        """Raises InputError if any part is unsound."""
        store, prefix = self._store, self._prefix
        status = self.read_status()
        setup = self._read_setup()
        rows: list[object] = []
        for index in range(status.count("chunks")):
            rows += store.document(f"{prefix}{index}", "moves").take("moves", list)
        clock = store.document(prefix + "clock", "clock")
        save = replace(
            finish(with_moves(setup, rows + status.take("moves", list), status.count("undone"))),
            assisted=status.take("assisted", bool),
            elapsed_ms=clock.count("elapsed_ms"),
        )
        stored = StoredGame(self._id, save, status.take("address", str), clock.take("paused", bool))
        self._status = store.text(prefix + "status")
        self._clock = store.text(prefix + "clock")
        self._mines = save.mines
        self._chunk_ends = (save.moves + save.undone)[_CHUNK - 1 : len(rows) : _CHUNK]
        return stored

    def write(self, match: Match) -> None:
        store, prefix, width = self._store, self._prefix, match.options.size.width
        if self.changed_elsewhere():
            self._mines, self._chunk_ends = None, []
        if match.mines is not self._mines:
            store.write(prefix + "setup", "setup", write_setup(match.to_save()))
            self.write_clock(match)
            self._mines = match.mines
        moves = match.moves + match.undone if match.undone else match.moves
        chunks = self._write_chunks(width, moves)
        status = {
            "address": match.address,
            "in_progress": match.in_progress,
            "saved_at": store.date(),
            "assisted": match.assisted,
            "for_history": True,
            "undone": len(match.undone),
            "chunks": chunks,
            "moves": write_moves(width, moves[chunks * _CHUNK :]),
        }
        self._status = store.write(prefix + "status", "status", status)

    def write_clock(self, match: Match) -> None:
        clock: dict[str, object] = {
            "elapsed_ms": match.elapsed_ms(),
            "paused": match.pause == "by-player",
        }
        self._clock = self._store.write(self._prefix + "clock", "clock", clock)

    def write_ending(self, save: Save) -> None:
        """Only the first counts."""
        key, rows = self._prefix + "ending", write_moves(save.options.size.width, save.moves)
        if self._store.text(key) is None:
            self._store.write(key, "ending", {"assisted": save.assisted, "moves": rows})

    def read_ending(self) -> Save | None:
        """If it is damaged, the game itself still stands."""
        if self._store.text(self._prefix + "ending") is None:
            return None
        try:
            ending = self._store.document(self._prefix + "ending", "ending")
            save = finish(with_moves(self._read_setup(), ending.take("moves", list), 0))
            assisted = ending.take("assisted", bool)
            return replace(save, assisted=assisted, elapsed_ms=save.recording().time_ms())
        except InputError:
            return None

    def remove_ending(self) -> None:
        self._store.remove(self._prefix + "ending")

    def read_questions(self) -> list[int]:
        """They are only notes, so damaged ones are dropped."""
        try:
            cells = self._store.document(self._prefix + "questions", "questions").take(
                "cells", list
            )
        except InputError:
            return []
        return [cell for cell in cells if type(cell) is int]

    def write_questions(self, cells: list[int]) -> None:
        self._store.write(self._prefix + "questions", "questions", {"cells": cells})

    def state(self) -> str:
        """It differs whenever the stored game does."""
        return (
            f"{self._store.text(self._prefix + 'status')}{self._store.text(self._prefix + 'clock')}"
        )

    def has_moved_on(self, state: str) -> bool:
        """Since that state, in more than its clock."""
        return not state.startswith(f"{self._store.text(self._prefix + 'status')}")

    def is_filed(self) -> bool:
        """Whether the history has the game as it is now."""
        return self._store.text(self._prefix + "filed") == write_document(
            "state", {"state": self.state()}
        )

    def mark_filed(self, state: str) -> None:
        if self.exists():
            self._store.write(self._prefix + "filed", "state", {"state": state})

    def remove(self) -> None:
        for key in self.keys()[::-1]:  # The status first: without it, no tab takes up the rest.
            self._store.remove(key)

    def _read_setup(self) -> Save:
        return finish(read_setup(self._store.document(self._prefix + "setup", "setup")))

    def _write_chunks(self, width: int, moves: list[Move]) -> int:
        ends, count = self._chunk_ends, len(moves) // _CHUNK
        while len(ends) > count or (ends and ends[-1] is not moves[len(ends) * _CHUNK - 1]):
            ends.pop()  # That chunk was undone and played over.
        for index in range(len(ends), count):
            chunk = moves[index * _CHUNK : (index + 1) * _CHUNK]
            rows = write_moves(width, chunk)
            self._store.write(f"{self._prefix}{index}", "moves", {"moves": rows})
            ends.append(chunk[-1])
        return count
