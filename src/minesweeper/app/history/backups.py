"""Makes a backup, and restores one. Restoring it again changes nothing."""

from dataclasses import replace

from minesweeper.app.game.records import Records
from minesweeper.app.history.history import History
from minesweeper.app.history.merging import merge_records
from minesweeper.app.history.sync import HistorySync
from minesweeper.app.signals import Signal
from minesweeper.app.storage.settings import Settings
from minesweeper.app.storage.training import TrainingStore
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task, reporting
from minesweeper.formats.history.backup import Backup, write_backup
from minesweeper.formats.history.entry import Entry
from minesweeper.formats.history.summary import Summary

_GAMES_PER_STEP = 200


class Backups:
    def __init__(
        self,
        history: History,
        sync: HistorySync,
        records: Records,
        settings: Settings,
        training: TrainingStore,
    ) -> None:
        self.settings_restored: Signal[()] = Signal()
        self._history = history
        self._sync = sync
        self._records = records
        self._settings = settings
        self._training = training

    def make(self) -> Task[list[str]]:
        yield from self._sync.sweep(with_game_in_play=True)
        yield from self._history.load()
        games, entries = self._history.games(), []
        for start in range(0, len(games), _GAMES_PER_STEP):
            entries += yield from self._history.entries(games[start : start + _GAMES_PER_STEP])
        records, choices = self._records.all(), self._settings.catch_up()
        return (yield from write_backup(records, choices, entries, self._training.read()))

    def restore(self, backup: Backup) -> Task[int]:
        """Merge a backup into what is here, and return how many games were new."""
        self._records.replace_all(merge_records(self._records.all(), backup.records))
        if backup.choices is not None:
            self._settings.choose(backup.choices)
            self.settings_restored.emit()
        if backup.training is not None:
            self._training.merge(backup.training)
        yield from self._history.load()
        new = [_as_restored(entry) for entry in backup.entries if self._is_newer(entry.summary)]
        for start in range(0, len(new), _GAMES_PER_STEP):
            putting = self._history.put(new[start : start + _GAMES_PER_STEP])
            if not (yield from reporting(start / len(new), putting)):
                raise InputError("no-database")
        return len(new)

    def _is_newer(self, game: Summary) -> bool:
        """Tell whether the history lacks this game, or has only an earlier, unfinished state."""
        old = self._history.stored(game.id)
        if old is None:
            return True
        return old.outcome == "unfinished" and (
            game.outcome != "unfinished" or game.date > old.date
        )


def _as_restored(entry: Entry) -> Entry:
    """Mark an unfinished game as assisted, since it may also be finished where it came from."""
    game = entry.summary
    return Entry(
        replace(game, assisted=game.assisted or game.outcome == "unfinished"), entry.document
    )
