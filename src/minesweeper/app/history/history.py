"""The games in the database, with all their summaries at hand."""

from collections.abc import Callable

from minesweeper.app.ports import Change, Database, Storage
from minesweeper.app.runner import TaskRunner
from minesweeper.app.signals import Signal
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import SharedTask, Task
from minesweeper.formats.game_record import GameRecord
from minesweeper.formats.history.entry import Entry, read_entry
from minesweeper.formats.history.summary import Summary, read_summaries, write_summary

_STAMP = "history-stamp"  # It changes with every write, which tells other tabs to load again.
_ROWS_PER_STEP = 250


class History:
    """Reads and writes the database. What it cannot store stays in memory, listed and backed up."""

    def __init__(
        self,
        database: Database,
        storage: Storage,
        random_seed: Callable[[], int],
        chores: TaskRunner,
    ) -> None:
        self.changed: Signal[()] = Signal()
        self.erased = database.erased
        self.unreadable = 0  # How many games are damaged, or from a newer release.
        self.blocked = False  # The last attempt to read the database failed.
        self.chores = chores  # Tasks that use the history take turns on it.
        self._database = database
        self._storage = storage
        self._random_seed = random_seed
        self._summaries: dict[str, Summary] = {}
        self._newest_first: list[Summary] | None = []
        self._unsaved: dict[str, Entry] = {}
        self._vanished: set[str] = set()  # The ids of games that went with an erased database.
        self._doubts = 0  # How often the summaries were in doubt with no change of the stamp.
        self._loaded_stamp: str | None = None
        self._loading: SharedTask[None] | None = None
        database.erased.connect(self._note_erasure)

    @property
    def failing(self) -> bool:
        return self.blocked or bool(self._unsaved)

    @property
    def vanished(self) -> int:
        """Return how many games this page had listed that the database has lost since."""
        return len(self._vanished)

    def games(self) -> list[Summary]:
        """Return the summaries as of the last `load`, the newest first."""
        if self._newest_first is None:
            self._newest_first = sorted(self._summaries.values(), key=lambda game: -game.date)
        return self._newest_first

    def find(self, game_id: str) -> Summary | None:
        return self._summaries.get(game_id)

    def stored(self, game_id: str) -> Summary | None:
        """Return a game's summary only if the database really has the game."""
        return None if game_id in self._unsaved else self.find(game_id)

    def load(self) -> Task[None]:
        """Read the summaries, unless they are up to date. Tasks that overlap share one load."""
        yield from self._finish_loading()  # One that an idle task began may be long out of date.
        if self._loaded_stamp != self._stamp():
            self._loading = SharedTask(self._load)
            yield from self._finish_loading()

    def reload(self) -> Task[None]:
        """Read the summaries, even if they seem to be up to date."""
        self._doubts += 1
        yield from self.load()

    def entries(self, games: list[Summary]) -> Task[list[Entry]]:
        """Read these games' documents, leaving out those that have been deleted meanwhile."""
        stored = [game for game in games if game.id not in self._unsaved]
        reply = self._database.read("games", [game.id for game in stored])
        documents = (yield from reply.wait()) if stored else []
        found = [Entry(stored[i], document) for i, document in enumerate(documents) if document]
        return [self._unsaved[game.id] for game in games if game.id in self._unsaved] + found

    def open(self, game: Summary) -> Task[GameRecord]:
        entries = yield from self.entries([game])
        if not entries:
            raise InputError("game-gone")
        try:
            return read_entry(entries[0])
        except InputError as error:
            if error.problem == "newer-version":
                raise
        raise InputError("game-damaged")

    def put(
        self, entries: list[Entry], is_outdated: Callable[[], bool] = lambda: False
    ) -> Task[bool]:
        """Store games, unless they turn out to be outdated. Return False if that fails."""
        yield from self.load()
        if is_outdated():
            return True
        changes = []
        for entry in entries:
            game = entry.summary
            self._summaries[game.id] = game
            self._unsaved.pop(game.id, None)
            self._vanished.discard(game.id)
            changes.append(Change("summaries", game.id, write_summary(game)))
            changes.append(Change("games", game.id, entry.document))
        self._newest_first = None
        stored = yield from self._write(changes)
        if not stored:
            self._unsaved.update({entry.summary.id: entry for entry in entries})
        return stored

    def amend(self, old: Summary, new: Summary) -> Task[None]:
        """Replace a game's summary, unless the game has been changed or deleted meanwhile."""
        yield from self.load()
        if self.find(old.id) == old:
            self._summaries[old.id] = new
            if self._newest_first is not None:  # The order stays, and sorting is slow.
                self._newest_first = [new if g.id == old.id else g for g in self._newest_first]
            if old.id in self._unsaved:
                self._unsaved[old.id] = Entry(new, self._unsaved[old.id].document)
            else:
                yield from self._write([Change("summaries", old.id, write_summary(new))])

    def remove(self, game_ids: list[str]) -> Task[None]:
        yield from self.load()
        changes = []
        for game_id in game_ids:
            self._summaries.pop(game_id, None)
            self._unsaved.pop(game_id, None)
            changes += [Change("summaries", game_id, None), Change("games", game_id, None)]
        self._newest_first = None
        yield from self._write(changes)

    def _note_erasure(self) -> None:
        self._doubts += 1
        self._vanished |= set(self._summaries) - set(self._unsaved)
        self.chores.queue("history", self.load(), lambda _: self.changed.emit())

    def _stamp(self) -> str:
        return f"{self._storage.get(_STAMP)} {self._doubts}"

    def _finish_loading(self) -> Task[None]:
        while self._loading is not None and not self._loading.is_done:
            yield from self._loading.result()

    def _load(self) -> Task[None]:
        stamp, summaries, texts = self._stamp(), {}, []
        try:
            texts = yield from self._database.read_all("summaries").wait()
            self.blocked, self._loaded_stamp = False, stamp
        except InputError:
            self.blocked = True
        for start in range(0, len(texts), _ROWS_PER_STEP):
            for game in read_summaries(texts[start : start + _ROWS_PER_STEP]):
                summaries[game.id] = game
            yield start / len(texts)
        self.unreadable = len(texts) - len(summaries)
        for game_id, entry in self._unsaved.items():
            summaries[game_id] = entry.summary
        self._summaries, self._newest_first = summaries, None
        self._vanished = {game_id for game_id in self._vanished if game_id not in summaries}

    def _write(self, changes: list[Change]) -> Task[bool]:
        """Write changes. Other tabs are told before the wait, in which a task can be cancelled."""
        reply = self._database.write(changes)
        was_current = self._loaded_stamp == self._stamp()
        self._storage.set(_STAMP, str(self._random_seed()))
        if was_current:
            self._loaded_stamp = self._stamp()
        self.changed.emit()
        try:
            yield from reply.wait()
        except InputError:
            return False
        return True
