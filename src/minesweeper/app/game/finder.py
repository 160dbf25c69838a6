"""Finds the match that an address or a stored game stands for, or makes a new one."""

from collections.abc import Callable

from minesweeper.app.game import beginnings
from minesweeper.app.game.game_parts import StoredGame
from minesweeper.app.game.match import Match
from minesweeper.app.game.saved_games import SavedGames
from minesweeper.app.game.shown_games import ShownGames
from minesweeper.app.storage.settings import Settings
from minesweeper.base.tasks import Task, finish
from minesweeper.formats.origin import OWN_GAME, Origin, origin_of
from minesweeper.formats.save import Save
from minesweeper.rules.options import Options


class MatchFinder:
    def __init__(
        self,
        saved_games: SavedGames,
        shown_games: ShownGames,
        settings: Settings,
        now: Callable[[], int],
        random_seed: Callable[[], int],
    ) -> None:
        self._saved_games = saved_games
        self._shown_games = shown_games
        self._settings = settings
        self._now = now
        self._random_seed = random_seed

    def new(self, save: Save, address: str = "", origin: Origin = OWN_GAME) -> Match:
        return Match(f"{origin.id_prefix}{self._random_seed()}", address, save, self._now)

    def fresh(self, options: Options, address: str) -> Match:
        return self.new(beginnings.fresh(options, self._random_seed()), address)

    def new_at(self, address: str) -> Task[Match]:
        return self.new((yield from beginnings.from_address(address, self._random_seed())), address)

    def stored(self, match_id: str) -> Match | None:
        stored = self._saved_games.take_up(match_id)
        return None if stored is None else self._match_of(stored)

    def resumed(self, game: StoredGame) -> Match:
        """If storage still has this game, another tab may have played on."""
        return self.stored(game.id) or self._match_of(game)

    def last_shown(self) -> Match:
        """By this tab, or else by any. A daily board is only ever shown at its own address."""
        own = self._shown_games.own_game
        shown = self._shown_games.latest()
        games = [*([own] if own else []), *[last.game for last in shown]]
        match = self._first_stored([game for game in games if not origin_of(game).is_detour])
        return match or self.fresh(self._settings.choices.options, "")

    def for_address(self, address: str) -> Match:
        """The game that was last shown there, or else a new one. May raise InputError."""
        own = self._shown_games.own_game
        listing = None if own is None else self._saved_games.listing(own)
        own_here = [listing.id] if listing and listing.address == address else []
        match = self._first_stored(own_here) or self._first_stored(self._shown_games.at(address))
        if match is None and address:
            return finish(self.new_at(address))
        return match or self.fresh(self._settings.choices.options, "")

    def _first_stored(self, match_ids: list[str]) -> Match | None:
        for match_id in match_ids:
            match = self.stored(match_id)
            if match is None:
                continue
            if match.id == self._shown_games.own_game or match.assisted or match.started:
                return match
            # Nothing has happened in it. Tabs that shared it would be dealt the same mines.
            return self.fresh(match.options, match.address)
        return None

    def _match_of(self, game: StoredGame) -> Match:
        return Match(game.id, game.address, game.save, self._now, game.paused)
