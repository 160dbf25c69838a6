"""What the Progress screen downloads: a backup, and the list as CSV."""

from minesweeper.app.history.backups import BackupFile, Backups
from minesweeper.app.ports import Calendar, Clock, Outbox
from minesweeper.app.progress.screen import ProgressScreen
from minesweeper.formats.history.game_list import write_game_list
from minesweeper.text.files import saved_as
from minesweeper.text.progress import backup_contents
from minesweeper.text.sentences import paragraph


class Exports:
    def __init__(
        self,
        screen: ProgressScreen,
        backups: Backups,
        outbox: Outbox,
        calendar: Calendar,
        clock: Clock,
    ) -> None:
        self._screen = screen
        self._backups = backups
        self._outbox = outbox
        self._calendar = calendar
        self._date = clock.date

    def back_up(self) -> None:
        self._screen.prepare_export(self._backups.make(), self._download_backup)

    def export_list(self) -> None:
        """Download as CSV the games that the filters let through."""
        writing = write_game_list(self._screen.overview.games, self._calendar.local_time)
        self._screen.prepare_export(writing, self._download_list)

    def _download_backup(self, file: BackupFile) -> None:
        day = self._calendar.local_time(self._date()).split()[0]
        name = f"minesweeper-backup-{day}.json"
        self._outbox.download(name, file.pieces)
        contents = backup_contents(file.games, file.left_out, file.was_blocked)
        self._screen.say(paragraph(saved_as(name), contents))

    def _download_list(self, pieces: list[str]) -> None:
        name = "minesweeper-games.csv"
        self._outbox.download(name, pieces)
        self._screen.say(saved_as(name))
