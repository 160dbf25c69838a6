"""All the games in storage. Each has its own keys, so no link, file or tab replaces another's."""

from dataclasses import dataclass

from minesweeper.app.keeping.game_parts import PREFIX, GameParts, StoredGame
from minesweeper.app.keeping.store import Store
from minesweeper.app.play.controller import Controller, Leaving
from minesweeper.app.play.match import Match
from minesweeper.base.errors import InputError

_IDLE_GAMES_KEPT = 4  # Finished or unstarted ones, which another tab may still show.


@dataclass(frozen=True)
class Listing:
    id: str
    address: str
    in_progress: bool
    saved_at: int


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, GameParts] = {}  # Those that this tab has read or written.

    def follow(self, controller: Controller) -> None:
        """From now on, store whatever happens to the match in play."""
        self._save_if_new(controller.match)
        controller.started.connect(self._save_if_new)
        controller.moved.connect(lambda match, _: self._save(match))
        controller.wasted.connect(self._save)
        controller.undid.connect(self._save)
        controller.assisted.connect(self._save)
        controller.paused.connect(self._save_clock)
        controller.ticked.connect(self._save_clock)
        controller.left.connect(self._leave)

    def listed(self) -> list[Listing]:
        """The most recently played first."""
        keys = [key for key in self._store.names(PREFIX) if key.endswith(":status")]
        listings = [self._listing(key.split(":")[1]) for key in keys]
        return sorted([game for game in listings if game], key=lambda game: -game.saved_at)

    def tidied(self, own_id: str | None) -> list[Listing]:
        """As `listed`, after dropping the oldest of the games that are not in progress."""
        games = self.listed()
        idle = [game.id for game in games if not game.in_progress]
        stale = [match_id for match_id in idle[_IDLE_GAMES_KEPT:] if match_id != own_id]
        for match_id in stale:
            self._remove(match_id)
        return [game for game in games if game.id not in stale]

    def load(self, match_id: str) -> StoredGame | None:
        parts = GameParts(self._store, match_id)
        if not parts.exists():
            return None
        try:
            stored = parts.read()
        except InputError as error:
            self._store.quarantine(parts.keys(), "game", error)
            return None
        self._known[match_id] = parts
        return stored

    def continued_elsewhere(self, match: Match) -> bool:
        """A tab that gave it up has not continued it. The next move here stores it again."""
        parts = self._parts(match.id)
        return parts.changed_elsewhere() and parts.exists()

    def _listing(self, match_id: str) -> Listing | None:
        parts = GameParts(self._store, match_id)
        try:
            status = parts.read_status()
            address, in_progress = status.take("address", str), status.take("in_progress", bool)
            return Listing(match_id, address, in_progress, status.count("saved_at"))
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

    def _save_clock(self, match: Match) -> None:
        parts = self._parts(match.id)
        if parts.exists() and not parts.changed_elsewhere():
            parts.write_clock(match)

    def _leave(self, match: Match, leaving: Leaving) -> None:
        if leaving == "kept":
            self._save_clock(match)
        elif not self._parts(match.id).changed_elsewhere():
            self._remove(match.id)
        self._known.pop(match.id, None)

    def _remove(self, match_id: str) -> None:
        GameParts(self._store, match_id).remove()
