"""Finds or makes the game that is to be played next."""

from collections.abc import Callable

from minesweeper.app.game.controller import Leaving
from minesweeper.app.game.requests import Fresh, LastShown, Prepared, Request, linked_game
from minesweeper.app.signals import Signal
from minesweeper.app.stage.messages import Messages
from minesweeper.app.storage.games import GameStore
from minesweeper.app.storage.settings import Settings
from minesweeper.app.storage.shown_games import ShownGames
from minesweeper.base.tasks import finish
from minesweeper.formats.address import GameRoute
from minesweeper.formats.game_record import GameRecord
from minesweeper.formats.save import Save
from minesweeper.rules.layout import Seed


class GameOpener:
    def __init__(
        self,
        games: GameStore,
        shown: ShownGames,
        settings: Settings,
        messages: Messages,
        random_seed: Callable[[], int],
    ) -> None:
        self.opened: Signal[GameRecord, Leaving] = Signal()  # The controller starts it.
        self._games = games
        self._shown = shown
        self._settings = settings
        self._messages = messages
        self._random_seed = random_seed

    def open(self, request: Request, leaving: Leaving = "kept") -> None:
        """Put a game into play. `leaving` says what becomes of the one that was there."""
        self._messages.clear()
        self.opened.emit(self.find(request), leaving)

    def find(self, request: Request) -> GameRecord:
        """Return the game that is asked for. Raises InputError for a link with a bad game id."""
        if isinstance(request, Fresh):
            save = Save(request.options, Seed(self._random_seed()), [], [])
            return self.find(Prepared(save, request.address))
        if isinstance(request, Prepared):
            game_id = f"{request.origin.id_prefix}{self._random_seed()}"
            return GameRecord(game_id, request.save, request.address)
        if isinstance(request, LastShown):
            return self._last_shown(request.at)
        return self._games.take_up(request.id) or request  # Another tab may have played on.

    def _last_shown(self, at: GameRoute | None) -> GameRecord:
        """Return the game that was last shown there and is still stored, or else a new one."""
        for game_id in self._shown.anywhere() if at is None else self._shown.at(at.address):
            game = self._games.take_up(game_id)
            if game is None:
                continue
            if game.id == self._shown.own_game or game.save.assisted or game.save.started:
                return game
            # Nothing has happened in it. Tabs that shared it would be dealt the same mines.
            return self.find(Fresh(game.save.options, game.address))
        if at is not None and at.address:
            return self.find(finish(linked_game(at)))
        return self.find(Fresh(self._settings.choices.options))
