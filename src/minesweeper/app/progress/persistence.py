"""Asks the browser to keep the site's data. Firefox prompts, so only the player may start this."""

from minesweeper.app.ports import Database
from minesweeper.app.progress.screen import ProgressScreen
from minesweeper.text.progress import asking_to_persist, persistence_answer


class Persistence:
    def __init__(self, screen: ProgressScreen, database: Database) -> None:
        self._screen = screen
        self._database = database

    def ask(self) -> None:
        """Ask, and show the answer. A prompt may stay open for ever, so no task waits for it."""
        self._screen.say(asking_to_persist())
        self._database.ask_to_persist().then(self._show_answer)

    def _show_answer(self, is_granted: bool | None) -> None:
        self._screen.say(persistence_answer(bool(is_granted)))
