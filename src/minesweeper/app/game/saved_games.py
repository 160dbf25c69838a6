"""The games in the browser's quick storage: those on show, and those not yet in the history.

Each has its own keys, so no link, file or tab replaces another's.
"""

from dataclasses import dataclass

from minesweeper.app.game.controller import Controller, Leaving
from minesweeper.app.game.game_parts import PREFIX, GameParts
from minesweeper.app.game.match import Match
from minesweeper.app.game.stored_game import StoredGame
from minesweeper.app.storage.store import Store
from minesweeper.base.errors import InputError
from minesweeper.formats.save import Save


@dataclass(frozen=True)
class Listing:
    id: str
    address: str
    in_progress: bool
    saved_at: int
    pinned: bool  # Release 1.0, which had no history, was keeping it.


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, GameParts] = {}  # Those that this tab has read or written.
        self._ending: Save | None = None  # Of the match in play, until Undo takes it back.

    def follow(self, controller: Controller) -> None:
        """From now on, store whatever happens to the match in play."""
        self._save_if_new(controller.match)
        self._note_ending(controller.match)
        controller.started.connect(self._save_if_new)
        controller.started.connect(self._note_ending)
        controller.ended.connect(self._note_ending)
        controller.undid.connect(self._keep_ending)
        controller.moved.connect(lambda match, _: self._save(match))
        for signal in (controller.wasted, controller.undid, controller.assisted):
            signal.connect(self._save)
        controller.paused.connect(self._save_clock)
        controller.ticked.connect(self._save_clock)
        controller.left.connect(self._leave)

    def listed(self) -> list[Listing]:
        """The most recently played first."""
        keys = [key for key in self._store.names(PREFIX) if key.endswith(":status")]
        listings = [self.listing(key.split(":")[1]) for key in keys]
        return sorted([game for game in listings if game], key=lambda game: -game.saved_at)

    def listing(self, match_id: str) -> Listing | None:
        parts = GameParts(self._store, match_id)
        if not parts.exists():
            return None
        try:
            status = parts.read_status()
            address, in_progress = status.take("address", str), status.take("in_progress", bool)
            pinned = in_progress and "for_history" not in status.values
            return Listing(match_id, address, in_progress, status.count("saved_at"), pinned)
        except InputError as error:
            self._store.quarantine(parts.keys(), "game", error)
            return None

    def read(self, match_id: str) -> StoredGame | None:
        return self._read(GameParts(self._store, match_id))

    def take_up(self, match_id: str) -> StoredGame | None:
        """As `read`, for a game that this tab will go on with."""
        parts = GameParts(self._store, match_id)
        stored = self._read(parts)
        if stored is not None:
            self._known[match_id] = parts
        return stored

    def continued_elsewhere(self, match: Match) -> bool:
        parts = self._parts(match.id)
        return parts.changed_elsewhere() and parts.exists()

    def elapsed_elsewhere(self, match: Match) -> int:
        return self._parts(match.id).elapsed_elsewhere()

    def _read(self, parts: GameParts) -> StoredGame | None:
        try:
            return parts.read() if parts.exists() else None
        except InputError as error:
            self._store.quarantine(parts.keys(), "game", error)
            return None

    def _parts(self, match_id: str) -> GameParts:
        if match_id not in self._known:
            self._known[match_id] = GameParts(self._store, match_id)
        return self._known[match_id]

    def _save(self, match: Match) -> None:
        self._parts(match.id).write(match)

    def _save_if_new(self, match: Match) -> None:
        if match.id not in self._known:
            self._save(match)

    def _note_ending(self, match: Match) -> None:
        self._ending = match.to_save() if match.game.over else None

    def _keep_ending(self, match: Match) -> None:
        """For the history, which may not have loaded yet."""
        if self._ending is not None:
            self._parts(match.id).write_ending(self._ending)
            self._ending = None

    def _save_clock(self, match: Match) -> None:
        parts = self._parts(match.id)
        if not parts.exists():
            parts.write(match)  # Another tab has moved it to the history.
        elif not parts.changed_elsewhere() and parts.elapsed_elsewhere() <= match.elapsed_ms():
            parts.write_clock(match)

    def _leave(self, match: Match, leaving: Leaving) -> None:
        parts = self._parts(match.id)
        if leaving == "replaced" and not parts.changed_elsewhere():
            parts.remove()
        elif match.in_progress:
            self._save_clock(match)
        del self._known[match.id]
