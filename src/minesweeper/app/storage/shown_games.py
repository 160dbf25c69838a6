"""Which game each tab last showed at each address.

These games stay in storage even once the history has them, so that a reload, Back or a new tab can
show one at once.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from minesweeper.app.ports import Storage
from minesweeper.app.storage.games import GameStore
from minesweeper.app.storage.store import Store
from minesweeper.formats.documents import Fields
from minesweeper.formats.game_record import GameRecord
from minesweeper.formats.origin import origin_of

_KEPT = 16


@dataclass(frozen=True)
class Shown:
    tab: str
    address: str
    game: str
    previous: str = ""  # The game that the tab offers the way back to.


class ShownGames:
    def __init__(
        self, store: Store, games: GameStore, tab_storage: Storage, random_seed: Callable[[], int]
    ) -> None:
        self.own_game = tab_storage.get("game")
        self._tab = tab_storage.get("tab") or str(random_seed())
        tab_storage.set("tab", self._tab)
        self._store = store
        self._games = games
        self._tab_storage = tab_storage
        self._previous = ""

    def latest(self) -> list[Shown]:
        """Return what the tabs have shown, the most recent first."""
        return self._store.load("shown", _read) or self._by_last_move()

    def anywhere(self) -> list[str]:
        """Return the games that a page with no address could reopen on, this tab's first."""
        games = [*([self.own_game] if self.own_game else []), *[s.game for s in self.latest()]]
        return [game for game in games if not origin_of(game).is_detour]

    def at(self, address: str) -> list[str]:
        """Return the games that were shown at this address, this tab's first."""
        own = self._games.listing(self.own_game) if self.own_game else None
        games = [own.id] if own and own.address == address else []
        matching = [shown for shown in self.latest() if shown.address == address]
        games += [shown.game for shown in matching if shown.tab == self._tab]
        return games + [shown.game for shown in matching]

    def in_use(self) -> list[str]:
        """Return the games that some tab shows, or offers the way back to."""
        return [game for shown in self.latest() for game in (shown.game, shown.previous) if game]

    def left_for(self, first: GameRecord) -> GameRecord | None:
        """Return the game in progress that was left for the one that the page starts with.

        That was before a reload, or else just now, by a link that opened the page.
        """
        latest = self.latest()
        before = [shown for shown in latest if shown.game == first.id]
        if first.id == self.own_game:
            left = [shown.previous for shown in before if shown.tab == self._tab]
        elif latest and latest[0].game == first.id:
            left = [latest[0].previous]
        else:
            left = [shown.game for shown in latest] if first.address else []
        listing = self._games.listing(left[0]) if left else None
        return self._games.read(listing.id) if listing and listing.in_progress else None

    def note(self, game_id: str, address: str) -> None:
        """Record that this tab shows this game at this address, at the head of the list."""
        self.own_game = game_id
        self._tab_storage.set("game", game_id)
        others = [old for old in self.latest() if old.tab != self._tab or old.address != address]
        self._store_rows([Shown(self._tab, address, game_id, self._previous), *others][:_KEPT])

    def note_previous(self, game_id: str) -> None:
        """Record the game that this tab offers the way back to, or with "" that there is none."""
        self._previous = game_id
        self._store_rows(
            [
                replace(shown, previous=game_id) if shown.tab == self._tab else shown
                for shown in self.latest()
            ]
        )

    def _store_rows(self, rows: list[Shown]) -> None:
        if rows != self.latest():
            self._store.write("shown", "shown", {"games": [_write_row(row) for row in rows]})

    def _by_last_move(self) -> list[Shown]:
        """Make up the list from the games themselves, for storage that release 1.0 left."""
        games = sorted(self._games.listed(), key=lambda game: not game.in_progress)
        return [Shown("", game.address, game.id) for game in games]


def _read(document: Fields) -> list[Shown]:
    return [_read_row(Fields(row)) for row in document.take("games", list)]


def _read_row(row: Fields) -> Shown:
    previous = row.take("previous", str) if "previous" in row.values else ""
    return Shown(row.take("tab", str), row.take("address", str), row.take("game", str), previous)


def _write_row(shown: Shown) -> dict[str, str]:
    row = {"tab": shown.tab, "address": shown.address, "game": shown.game}
    return row | {"previous": shown.previous} if shown.previous else row
