"""What the Progress screen downloads: a backup, and the list as CSV."""

from minesweeper.app.history.backups import Backups
from minesweeper.app.ports import Calendar, Clock, Outbox
from minesweeper.app.progress.screen import ProgressScreen
from minesweeper.base.tasks import Task
from minesweeper.formats.history.game_list import write_game_list
from minesweeper.text.files import saved_as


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
        day = self._calendar.local_time(self._date()).split()[0]
        self._download(f"minesweeper-backup-{day}.json", self._backups.make())

    def export_list(self) -> None:
        """Download as CSV the games that the filters let through."""
        games = self._screen.overview.games
        self._download("minesweeper-games.csv", write_game_list(games, self._calendar.local_time))

    def _download(self, name: str, writing: Task[list[str]]) -> None:
        def done(pieces: list[str]) -> None:
            self._outbox.download(name, pieces)
            self._screen.say(saved_as(name))

        self._screen.prepare_export(writing, done)
