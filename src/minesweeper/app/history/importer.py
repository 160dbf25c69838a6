"""Adds replays, saves, records and backups to what the player has."""

from minesweeper.app.history.backups import Backups
from minesweeper.app.history.history import History
from minesweeper.app.history.limits import trim
from minesweeper.app.history.summaries import imported_entry, imported_id
from minesweeper.app.history.twins import has_twin
from minesweeper.app.keeping.records import Records
from minesweeper.app.ports import Calendar, GivenFile
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task, reporting
from minesweeper.formats.decoding import as_text
from minesweeper.formats.files import (
    BACKUP_HEAD,
    Content,
    check_size,
    looks_like_backup,
    read_file,
    recording_of,
)
from minesweeper.formats.history.backup import Backup, check_backup_size, read_backup
from minesweeper.formats.save import Save
from minesweeper.rules.position import Position
from minesweeper.text.imports import Report

_FIRST_BYTES = 300_000  # Nearly every replay is shorter, and so is read at one go.


def read_given(file: GivenFile) -> Task[Content | Backup]:
    data = yield from file.read_bytes(_FIRST_BYTES).wait()
    if looks_like_backup(as_text(data[:BACKUP_HEAD]) or ""):
        check_backup_size(file.size)
        return (yield from read_backup((yield from file.read_text().wait())))
    check_size(file.size)
    if file.size > _FIRST_BYTES:
        data = yield from file.read_bytes(file.size).wait()
    return read_file(data, file.name)


class Importer:
    """It writes into a `Report` as it goes, so that a cancelled import has one too."""

    def __init__(
        self, history: History, backups: Backups, records: Records, calendar: Calendar
    ) -> None:
        self._history = history
        self._backups = backups
        self._records = records
        self._calendar = calendar

    def add_files(self, files: list[GivenFile], report: Report) -> Task[None]:
        for index, file in enumerate(files):
            yield index / len(files)
            try:
                yield from reporting(index / len(files), self._add_file(file, report))
            except InputError as error:
                report.refused.append((file.name, error))
                if error.problem == "no-database":
                    report.not_tried = len(files) - index - 1
                    return
        yield from self.make_room(report)

    def add(self, content: Content | Backup, file_date: int, report: Report) -> Task[None]:
        if isinstance(content, Backup):
            added = yield from self._backups.restore(content)
            report.restored = "records" if content.choices is None else "backup"
            report.added += added
            report.known += len(content.entries) - added
            return
        if isinstance(content, Position) or not content.moves:
            raise InputError("not-a-game")
        recording = recording_of(content)
        game_id = imported_id(recording)
        yield from self._history.load()
        if self._history.stored(game_id) is not None:
            report.known += 1
            return
        date = self._calendar.date_of(recording.played_at) if recording.played_at else file_date
        entry = imported_entry(game_id, content, date)
        if isinstance(content, Save) and (
            yield from has_twin(self._history, entry.summary, content)
        ):
            report.known += 1
            return
        report.added += 1  # Cancel does not stop a write that has begun.
        if not (yield from self._history.put([entry])):
            report.added -= 1
            raise InputError("no-database")

    def make_room(self, report: Report) -> Task[None]:
        report.dropped += yield from trim(self._history, self._records.all())

    def _add_file(self, file: GivenFile, report: Report) -> Task[None]:
        content = yield from read_given(file)
        yield 0.0
        yield from self.add(content, file.date, report)
