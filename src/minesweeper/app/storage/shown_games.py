"""Which game each tab last showed at each address.

These games stay in storage even once the history has them, so that a reload, Back or a new tab can
show one at once.
"""

from collections.abc import Callable
from dataclasses import dataclass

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

    def left_for(self, linked: GameRecord) -> GameRecord | None:
        """Return the game in progress that was on show before a link opened the page."""
        latest = self.latest()
        if not latest or not linked.address or linked.id in (self.own_game, latest[0].game):
            return None
        last = self._games.listing(latest[0].game)
        return self._games.read(last.id) if last and last.in_progress else None

    def note(self, game_id: str, address: str) -> None:
        """Record that this tab shows this game at this address, at the head of the list."""
        self.own_game = game_id
        self._tab_storage.set("game", game_id)
        newest, latest = Shown(self._tab, address, game_id), self.latest()
        if latest[:1] != [newest]:
            others = [
                old for old in latest if old.tab != newest.tab or old.address != newest.address
            ]
            rows = [
                {"tab": shown.tab, "address": shown.address, "game": shown.game}
                for shown in [newest, *others][:_KEPT]
            ]
            self._store.write("shown", "shown", {"games": rows})

    def _by_last_move(self) -> list[Shown]:
        """Make up the list from the games themselves, for storage that release 1.0 left."""
        games = sorted(self._games.listed(), key=lambda game: not game.in_progress)
        return [Shown("", game.address, game.id) for game in games]


def _read(document: Fields) -> list[Shown]:
    rows = [Fields(row) for row in document.take("games", list)]
    return [
        Shown(row.take("tab", str), row.take("address", str), row.take("game", str)) for row in rows
    ]
