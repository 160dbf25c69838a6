"""Puts every started game into the history, whatever ended it or left it.

Quick storage has each game from its first move, and keeps it until the history has it for certain.
So nothing depends on the tab living long enough, or on the database working.
"""

from dataclasses import dataclass, replace

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.game_parts import GameParts
from minesweeper.app.game.saved_games import Listing, SavedGames
from minesweeper.app.game.shown_games import ShownGames
from minesweeper.app.game.stored_game import StoredGame
from minesweeper.app.history.history import History
from minesweeper.app.history.summaries import own_summary
from minesweeper.app.history.twins import has_twin
from minesweeper.app.storage.store import Store
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.history.entry import Entry, FiledGame, write_filed


@dataclass(frozen=True)
class _Snapshot:
    game: StoredGame
    date: int
    state: str  # Which of the game's states in storage this is.
    pinned: bool = False
    is_undone_ending: bool = False


class HistorySync:
    def __init__(
        self,
        history: History,
        controller: Controller,
        store: Store,
        saved_games: SavedGames,
        shown_games: ShownGames,
    ) -> None:
        self._history = history
        self._controller = controller
        self._store = store
        self._saved_games = saved_games
        self._shown_games = shown_games
        self._refused: set[str] = set()  # States that the database would not take.
        for signal in (controller.ended, controller.left):
            signal.connect(lambda *_: self._sweep_later())
        self._sweep_later()

    def sweep(self, with_game_in_play: bool = False) -> Task[None]:
        """File whatever is new in storage, and clear from it what no tab is showing."""
        for listing in self._saved_games.listed():
            yield from self._file_undone_ending(listing)
            match = self._controller.match
            if with_game_in_play or listing.id != match.id or match.game.over:
                yield from self._sweep_game(listing)
                yield 0.0

    def _sweep_later(self) -> None:
        self._history.chores.queue("history", self.sweep())

    def _file_undone_ending(self, listing: Listing) -> Task[None]:
        """Before anything later of its game."""
        parts, state = GameParts(self._store, listing.id), f"ending of {listing.id}"
        ending = None if state in self._refused else parts.read_ending()
        if ending is not None:
            game = StoredGame(listing.id, ending, listing.address)
            yield from self._file(_Snapshot(game, listing.saved_at, state, is_undone_ending=True))
            if state not in self._refused:
                parts.remove_ending()

    def _sweep_game(self, listing: Listing) -> Task[None]:
        parts = GameParts(self._store, listing.id)
        state = parts.state()
        if not parts.is_filed() and state not in self._refused:
            game = self._saved_games.read(listing.id)
            if game is not None and (game.save.moves or game.save.undone):
                yield from self._file(_Snapshot(game, listing.saved_at, state, listing.pinned))
            else:
                parts.mark_filed(state)
        on_show = [self._controller.match.id, *[shown.game for shown in self._shown_games.latest()]]
        if parts.is_filed() and listing.id not in on_show:
            parts.remove()

    def _file(self, snapshot: _Snapshot) -> Task[None]:
        """While this waits, another tab may play on, file the game's ending and clear it away."""
        parts = GameParts(self._store, snapshot.game.id)

        def is_outdated() -> bool:
            return not snapshot.is_undone_ending and parts.has_moved_on(snapshot.state)

        yield from self._history.load()
        try:
            entry = yield from self._entry_for(snapshot)
            stored = entry is None or (yield from self._history.put([entry], is_outdated))
        except InputError:
            stored = False
        if stored:
            parts.mark_filed(snapshot.state)
            self._refused = set()
        else:
            self._refused.add(snapshot.state)

    def _entry_for(self, snapshot: _Snapshot) -> Task[Entry | None]:
        """A game's first ending stands, as it does in the records. None means nothing new."""
        game, save = snapshot.game, snapshot.game.save
        new = yield from own_summary(game.id, save, snapshot.date)
        old = self._history.find(game.id)
        is_unknown_id = old is None and new.origin.may_be_in_history
        if is_unknown_id and (yield from has_twin(self._history, new, save)):
            return None
        if old is None or old.outcome == "unfinished":
            summary = replace(new, pinned=snapshot.pinned)
            return Entry(summary, write_filed(FiledGame(save, game.address)))
        first = yield from self._history.open(old)
        only_undone = save.moves + save.undone == first.save.moves
        plays_on = new.resumes and save.assisted and not (only_undone and old.outcome == "won")
        filed = replace(first, sequel=save if plays_on else None)
        return Entry(replace(old, resumes=plays_on), write_filed(filed))
