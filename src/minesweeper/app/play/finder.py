"""Finds the match that an address or a stored game stands for, or makes a new one."""

from collections.abc import Callable

from minesweeper.app.keeping.saved_games import SavedGames
from minesweeper.app.keeping.settings import Settings
from minesweeper.app.play import beginnings
from minesweeper.app.play.match import Match
from minesweeper.formats.save import Save
from minesweeper.rules.options import Options


class MatchFinder:
    def __init__(
        self,
        saved_games: SavedGames,
        settings: Settings,
        now: Callable[[], int],
        random_seed: Callable[[], int],
    ) -> None:
        self._saved_games = saved_games
        self._settings = settings
        self._now = now
        self._random_seed = random_seed

    def new(self, save: Save, address: str = "") -> Match:
        return Match(str(self._random_seed()), address, save, self._now)

    def fresh(self, options: Options, address: str) -> Match:
        return self.new(beginnings.fresh(options, self._random_seed()), address)

    def stored(self, match_id: str) -> Match | None:
        stored = self._saved_games.load(match_id)
        if stored is None:
            return None
        return Match(match_id, stored.address, stored.save, self._now, stored.paused)

    def for_address(self, address: str, own_id: str | None) -> Match:
        """The game to go on with, the tab's own first, or else a new one. May raise InputError."""
        match_id = self._stored_id(address, own_id)
        match = None if match_id is None else self.stored(match_id)
        if match is None and address:
            return self.new(beginnings.from_address(address, self._random_seed()), address)
        if match is None:
            return self.fresh(self._settings.options, "")
        if match.id == own_id or match.assisted or match.moves or match.undone:
            return match
        # Nothing has happened in it. Tabs that shared it would be dealt the same mines.
        return self.fresh(match.options, match.address)

    def own_address(self, own_id: str | None) -> str:
        own = [game.address for game in self._saved_games.listed() if game.id == own_id]
        return own[0] if own else ""

    def _stored_id(self, address: str, own_id: str | None) -> str | None:
        games = self._saved_games.tidied(own_id)
        matching = [game for game in games if game.address == address]
        own = [game for game in matching if game.id == own_id]
        under_way = [game for game in matching if game.in_progress]
        found = own or under_way or (matching if address else games)
        return found[0].id if found else None
