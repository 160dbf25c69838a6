"""Adds replays, saves, records and backups to what the player has."""

from minesweeper.app.game.records import Records
from minesweeper.app.history.backups import Backups
from minesweeper.app.history.history import History
from minesweeper.app.history.limits import trim
from minesweeper.app.history.summaries import imported_entry, imported_id
from minesweeper.app.history.twins import Twins
from minesweeper.app.ports import Calendar, GivenFile
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task, reporting
from minesweeper.formats.content import Bundle, Content, recording_of
from minesweeper.formats.decoding import as_text
from minesweeper.formats.history.backup import Backup, check_backup_size, read_backup
from minesweeper.formats.reading import HEAD_BYTES, reader_for
from minesweeper.formats.reading_text import TEXT_HEAD, looks_like_backup
from minesweeper.formats.replays.evf import read_evf
from minesweeper.formats.save import Save, save_of
from minesweeper.rules.recording import Recording
from minesweeper.text.imports import ImportReport


def read_given(file: GivenFile) -> Task[Content | Backup]:
    """Read a file, fetching the rest of it only once its first bytes have passed."""
    data = yield from file.read_bytes(HEAD_BYTES).wait()
    if looks_like_backup(as_text(data[:TEXT_HEAD]) or ""):
        check_backup_size(file.size)
        return (yield from read_backup((yield from file.read_text().wait())))
    read = reader_for(data, file.size, file.name)
    if file.size > HEAD_BYTES:
        data = yield from file.read_bytes(file.size).wait()
    return (yield from read(data))


class Importer:
    """Adds games to the history. It reports as it goes, so a cancelled import has a report too."""

    def __init__(
        self, history: History, backups: Backups, twins: Twins, records: Records, calendar: Calendar
    ) -> None:
        self._history = history
        self._backups = backups
        self._twins = twins
        self._records = records
        self._calendar = calendar

    def add_files(self, files: list[GivenFile], report: ImportReport) -> Task[None]:
        """Add each file and note those refused, stopping early only if the database fails."""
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

    def add(self, content: Content | Backup, file_date: int, report: ImportReport) -> Task[None]:
        if isinstance(content, Backup):
            report.restored = "records" if content.choices is None else "backup"
            yield from self._backups.restore(content, report)
        elif isinstance(content, Bundle):
            yield from self._add_bundle(content, file_date, report)
        elif isinstance(content, (Save, Recording)) and content.moves:
            yield from self._add_game(content, file_date, report)
        else:
            raise InputError("not-a-game")

    def make_room(self, report: ImportReport) -> Task[None]:
        """Drop the games that are over the history's limits."""
        report.dropped += yield from trim(self._history, self._records.all())

    def _add_bundle(self, bundle: Bundle, file_date: int, report: ImportReport) -> Task[None]:
        for index, (name, data) in enumerate(bundle.files):
            progress = index / len(bundle.files)
            try:
                content = yield from reporting(progress, read_evf(data))
                yield from reporting(progress, self.add(content, file_date, report))
            except InputError as error:
                if error.problem == "no-database":
                    raise
                report.refused.append((name, error))

    def _add_game(
        self, content: Save | Recording, file_date: int, report: ImportReport
    ) -> Task[None]:
        """Store a game, or count it as known if the history has it already."""
        recording = recording_of(content)
        game_id = imported_id(recording)
        yield from self._history.load()
        if self._history.stored(game_id) is not None:
            report.known += 1
            return
        date = self._calendar.date_of(recording.played_at) if recording.played_at else file_date
        entry = yield from imported_entry(game_id, content, date)
        save = save_of(recording)
        may_be_ours = not recording.played_at  # Our saves and exports have no date.
        if may_be_ours and (yield from self._twins.is_known(entry.summary, save)):
            report.known += 1
            return
        report.added += 1  # Cancel does not stop a write that has begun.
        if not (yield from self._history.put([entry])):
            report.added -= 1
            raise InputError("no-database")
        if isinstance(content, Save):
            yield from self._twins.remove_earlier_states(entry.summary, save)

    def _add_file(self, file: GivenFile, report: ImportReport) -> Task[None]:
        content = yield from read_given(file)
        yield 0.0
        yield from self.add(content, file.date, report)
