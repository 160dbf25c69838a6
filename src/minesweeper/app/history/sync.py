"""Puts every started game into the history, whatever ended it or left it.

Quick storage has each game from its first move, and keeps it until the history has it for certain.
So nothing depends on the tab living long enough, or on the database working. A game is filed
only once quick storage has it on disk, so that no crash leaves the history ahead of the rest.
"""

from collections.abc import Callable
from dataclasses import replace

from minesweeper.app.game.controller import Controller
from minesweeper.app.history.history import History
from minesweeper.app.history.summaries import own_summary
from minesweeper.app.history.twins import Twins
from minesweeper.app.storage.games import GameStore, Listing
from minesweeper.app.storage.journal import JournaledStorage
from minesweeper.app.storage.shown_games import ShownGames
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.game_record import GameRecord
from minesweeper.formats.history.entry import Entry, write_entry


class HistorySync:
    def __init__(
        self,
        history: History,
        controller: Controller,
        games: GameStore,
        shown: ShownGames,
        storage: JournaledStorage,
    ) -> None:
        self._history = history
        self._controller = controller
        self._games = games
        self._shown = shown
        self._storage = storage
        self._twins = Twins(history, games)
        self._refused: set[str] = set()  # Revisions that the database would not take.
        for signal in (controller.ended, controller.left):
            signal.connect(lambda *_: self._sweep_later())
        history.erased.connect(self._file_all_again)
        self._sweep_later()

    def sweep(self, with_game_in_play: bool = False) -> Task[None]:
        """File whatever is new in storage, and clear from it what no tab is showing."""
        for listing in self._games.listed()[::-1]:  # A game goes before the save made of it.
            yield from self._file_undone_ending(listing)  # Before anything later of its game.
            match = self._controller.match
            if with_game_in_play or listing.id != match.id or match.game.over:
                yield from self._file_if_new(listing)
                yield from self._remove_if_done_with(listing.id)
                yield 0.0

    def _sweep_later(self) -> None:
        self._history.chores.queue("history", self.sweep())

    def _file_all_again(self) -> None:
        for listing in self._games.listed():
            self._games.mark_unfiled(listing.id)
        self._refused = set()
        self._sweep_later()

    def _file_undone_ending(self, listing: Listing) -> Task[None]:
        """File an ending that Undo took back before the history had it."""
        revision = f"ending of {listing.id}"
        ending = None if revision in self._refused else self._games.read_undone_ending(listing.id)
        if ending is not None:
            game = GameRecord(listing.id, ending, listing.address)
            yield from self._file(game, listing, revision, is_outdated=lambda: False)
            if revision not in self._refused:
                self._games.remove_undone_ending(listing.id)

    def _file_if_new(self, listing: Listing) -> Task[None]:
        games, revision = self._games, self._games.revision(listing.id)
        if games.is_filed(listing.id) or revision in self._refused:
            return
        game = games.read(listing.id)
        if game is None or not game.save.started:
            games.mark_filed(listing.id, revision)
        else:
            # While this waits, another tab may play on, file the game's ending and clear it away.
            yield from self._file(
                game, listing, revision, lambda: games.has_moved_since(game.id, revision)
            )

    def _remove_if_done_with(self, game_id: str) -> Task[None]:
        if self._is_done_with(game_id):
            yield from self._history.load()  # This may find that the database has been erased.
            if self._is_done_with(game_id):
                self._games.remove(game_id)

    def _is_done_with(self, game_id: str) -> bool:
        """Tell whether the history has a game and no tab shows it."""
        on_show = [self._controller.match.id, *self._shown.in_use()]
        return self._games.is_filed(game_id) and game_id not in on_show

    def _file(
        self, game: GameRecord, listing: Listing, revision: str, is_outdated: Callable[[], bool]
    ) -> Task[None]:
        """Put one revision of a game into the history, and note whether that worked."""
        yield from self._storage.wait_until_on_disk()
        yield from self._history.load()
        try:
            entry = yield from self._entry_for(game, listing)
            stored = entry is None or (yield from self._history.put([entry], is_outdated))
            if stored and entry is not None and game.origin.may_be_in_history:
                yield from self._twins.remove_earlier_states(entry.summary, game.save)
        except InputError:
            stored = False
        if stored:
            self._games.mark_filed(game.id, revision)
            self._refused = set()
        else:
            self._refused.add(revision)

    def _entry_for(self, game: GameRecord, listing: Listing) -> Task[Entry | None]:
        """Return what the history should hold of this game, or None if it has a twin of it."""
        new = yield from own_summary(game.id, game.save, listing.saved_at)
        old = self._history.find(game.id)
        may_have_twin = old is None and game.origin.may_be_in_history
        if may_have_twin and (yield from self._twins.is_known(new, game.save)):
            return None
        if old is None or old.outcome == "unfinished":
            return write_entry(replace(new, pinned=listing.pinned), game)
        # The first ending stands, as it does in the records. Later play is kept beside it.
        kept = yield from self._history.open(old)
        save, ending = game.save, kept.as_counted
        is_undone_win = old.outcome == "won" and save.moves + save.undone == ending.moves
        if new.resumes and save.assisted and not is_undone_win:
            return write_entry(
                replace(old, resumes=True), replace(kept, save=save, undone_ending=ending)
            )
        return write_entry(
            replace(old, resumes=False), replace(kept, save=ending, undone_ending=None)
        )
