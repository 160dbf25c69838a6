"""One game in storage.

It is stored in parts, so that saving a move costs the same however long the game is: the setup,
full chunks of moves, the clock, and a status that holds the last few moves.
"""

from __future__ import annotations

from minesweeper.rules.layout import Layout
from minesweeper.rules.move import Move
from minesweeper.session.save import Save, read_setup, set_moves, write_moves, write_setup
from minesweeper.session.store import Store

PREFIX = "game:"
_CHUNK = 16


class Slot:
    def __init__(self, store: Store, name: str) -> None:
        self.name = name
        self.address = ""  # The address that this game belongs to.
        self.in_progress = False
        self.saved_at = 0
        self._store = store
        self._prefix = f"{PREFIX}{name}:"
        # What storage holds, as far as this tab knows:
        self._status: str | None = None
        self._layout: Layout | None = None
        self._chunk_ends: list[Move] = []

    def keys(self) -> list[str]:
        return self._store.names(self._prefix)

    def changed_elsewhere(self) -> bool:
        return self._store.text(self._prefix + "status") != self._status

    def read_status(self) -> None:
        status = self._store.document(self._prefix + "status", "status")
        self.address = status.take("address", str)
        self.in_progress = status.take("in_progress", bool)
        self.saved_at = status.count("saved_at")

    def read(self) -> tuple[Save, bool]:
        """The game, and whether it was paused. Raises InputError if any part is unsound."""
        store, prefix = self._store, self._prefix
        self.read_status()
        status = store.document(prefix + "status", "status")
        save = read_setup(store.document(prefix + "setup", "setup"))
        rows: list[object] = []
        for index in range(status.count("chunks")):
            rows += store.document(f"{prefix}{index}", "moves").take("moves", list)
        sealed = len(rows)
        set_moves(save, rows + status.take("moves", list), status.count("undone"))
        save.assisted = status.take("assisted", bool)
        clock = store.document(prefix + "clock", "clock")
        save.elapsed_ms = clock.count("elapsed_ms")
        self._status = store.text(prefix + "status")
        self._layout = save.recording.layout
        self._chunk_ends = (save.recording.moves + save.undone)[_CHUNK - 1 : sealed : _CHUNK]
        return save, clock.take("paused", bool)

    def write(self, save: Save, in_progress: bool) -> None:
        store, prefix, layout = self._store, self._prefix, save.recording.layout
        if self.changed_elsewhere():
            self._layout, self._chunk_ends = None, []
        if layout is not self._layout:
            store.write(prefix + "setup", "setup", write_setup(save))
            self.write_clock(save.elapsed_ms, paused=False)
            self._layout = layout
        moves = save.recording.moves + save.undone if save.undone else save.recording.moves
        chunks = self._write_chunks(layout, moves)
        self.in_progress, self.saved_at = in_progress, store.date()
        status = {
            "address": self.address,
            "in_progress": in_progress,
            "saved_at": self.saved_at,
            "assisted": save.assisted,
            "undone": len(save.undone),
            "chunks": chunks,
            "moves": write_moves(layout.board, moves[chunks * _CHUNK :]),
        }
        self._status = store.write(prefix + "status", "status", status)

    def write_clock(self, elapsed_ms: int, paused: bool) -> None:
        clock: dict[str, object] = {"elapsed_ms": elapsed_ms, "paused": paused}
        self._store.write(self._prefix + "clock", "clock", clock)

    def discard(self) -> None:
        for key in self.keys()[::-1]:  # The status first: without it, no tab takes up the rest.
            self._store.remove(key)

    def _write_chunks(self, layout: Layout, moves: list[Move]) -> int:
        ends, count = self._chunk_ends, len(moves) // _CHUNK
        while len(ends) > count or (ends and ends[-1] is not moves[len(ends) * _CHUNK - 1]):
            ends.pop()  # That chunk was undone and played over.
        for index in range(len(ends), count):
            chunk = moves[index * _CHUNK : (index + 1) * _CHUNK]
            rows = write_moves(layout.board, chunk)
            self._store.write(f"{self._prefix}{index}", "moves", {"moves": rows})
            ends.append(chunk[-1])
        return count
