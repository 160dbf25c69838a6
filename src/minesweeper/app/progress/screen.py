"""The Progress screen: its filters, its list, and what can be done to a game in it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from minesweeper.app.game.dialog_pause import DialogPause
from minesweeper.app.game.pausing_screen import PausingScreen
from minesweeper.app.game.records import Records
from minesweeper.app.history.history import History
from minesweeper.app.history.limits import trim
from minesweeper.app.history.skills import tallies_in
from minesweeper.app.history.sync import HistorySync
from minesweeper.app.ports import Clock
from minesweeper.app.progress.overview import Filters, filter_choices, overview
from minesweeper.app.signals import Signal
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.game_record import GameRecord
from minesweeper.formats.history.entry import Entry
from minesweeper.formats.history.summary import OWN, UNNAMED, Summary
from minesweeper.formats.save import Save
from minesweeper.rules.recording import Recording
from minesweeper.solver.profile import SkillRow, skill_table
from minesweeper.text import progress as words

T = TypeVar("T")

_PAGE = 30  # Rows.
_REFRESH_MS = 1500  # While games are being judged or imported.
_SKILLS_AFTER_MS = 100  # The rest of the screen is painted first.


class ProgressScreen(PausingScreen):
    def __init__(
        self,
        history: History,
        sync: HistorySync,
        records: Records,
        pause: DialogPause,
        clock: Clock,
    ) -> None:
        super().__init__(pause)
        self.filters = Filters()
        self.choices = filter_choices([], {})
        self.overview = overview([], {}, self.filters)
        self.deleted: dict[str, Entry] = {}  # Until the screen closes, each keeps its row.
        self.note = ""
        self.skills: list[SkillRow] = []
        self.skills_changed: Signal[()] = Signal()
        self.resume_wanted: Signal[GameRecord] = Signal()
        self.review_wanted: Signal[Save, Recording, str] = Signal()  # With the game's id.
        self._history = history
        self._sync = sync
        self._records = records
        self._row_count = _PAGE
        self._refresh_due = False
        self._timer = clock.timer(self._refresh)
        self._skills_timer = clock.timer(self._work_out_skills)
        self.closed.connect(lambda: self.deleted.clear())
        history.changed.connect(self._refresh_soon)

    def open(self) -> None:
        self._history.chores.queue("history", self._bring_up_to_date(), lambda _: self._begin())

    def catch_up(self) -> None:
        """Take in the games that other tabs have played."""
        if self.is_open:
            updating = self._bring_up_to_date()
            self._history.chores.queue("history", updating, lambda _: self._refresh())

    def rows(self) -> list[Summary]:
        shown = self.overview.games[: self._row_count]
        gone = [entry.summary for entry in self.deleted.values()]
        return sorted(shown + gone, key=lambda game: (-game.date, game.id))

    def has_more(self) -> bool:
        return len(self.overview.games) > self._row_count

    def warning(self) -> str:
        history = self._history
        return words.history_warning(history.failing, history.unreadable, history.vanished)

    def show_more(self) -> None:
        self._row_count += _PAGE
        self.changed.emit()

    def choose(self, filters: Filters) -> None:
        self.filters, self._row_count = filters, _PAGE
        self.overview = overview(self._history.games(), self._records.all(), filters)
        self._skills_timer.set(_SKILLS_AFTER_MS)
        self.changed.emit()

    def open_game(self, game: Summary) -> None:
        """Resume the game if it can go on, or else review it."""
        opening = self._history.open(game)
        self._history.chores.queue(
            "history", opening, lambda record: self._go_to(game, record), self._refuse
        )

    def delete(self, game: Summary) -> None:
        self._history.chores.queue("history", self._delete(game), failed=self._refuse)

    def undelete(self, game: Summary) -> None:
        self._history.chores.queue("history", self._undelete(game))

    def reset_records(self) -> None:
        self._records.replace_all({})
        self.report_change(words.records_erased())

    def prepare_export(self, writing: Task[T], done: Callable[[T], None]) -> None:
        """Run the task that writes an export, and say meanwhile that it is being prepared."""
        self.say(words.preparing())
        self._history.chores.queue("history", writing, done, self._refuse_export)

    def say(self, note: str) -> None:
        self.note = note
        self.changed.emit()

    def report_change(self, note: str) -> None:
        """Show a note, together with the changed games and records."""
        self.note = note
        self._refresh()

    def _bring_up_to_date(self) -> Task[None]:
        yield from self._sync.sweep()
        yield from trim(self._history, self._records.all())

    def _begin(self) -> None:
        if not self.is_open:
            self.note, self.filters, self._row_count = "", Filters(), _PAGE
        self._read_history()
        self._show()

    def _refresh_soon(self) -> None:
        if self.is_open and not self._refresh_due:
            self._refresh_due = True
            self._timer.set(_REFRESH_MS)

    def _refresh(self) -> None:
        if self.is_open:
            self._read_history()
            self.changed.emit()

    def _read_history(self) -> None:
        self._refresh_due = False
        self._timer.clear()
        games, records = self._history.games(), self._records.all()
        self.choices = filter_choices(games, records)
        self.overview = overview(games, records, self.filters)
        self._skills_timer.set(_SKILLS_AFTER_MS)

    def _work_out_skills(self) -> None:
        self.skills = skill_table([tallies_in(game) for game in self.overview.studied])
        self.skills_changed.emit()

    def _go_to(self, game: Summary, record: GameRecord) -> None:
        """Close the screen, and have the game resumed or reviewed."""
        self.close()
        if game.resumes:
            self.resume_wanted.emit(record)
        else:
            player = "" if game.player in (OWN, UNNAMED) else game.player
            recording = replace(record.recording(), player=player)
            self.review_wanted.emit(record.as_counted, recording, game.id)

    def _delete(self, game: Summary) -> Task[None]:
        """Remove a game from the history, but keep its entry for Undo."""
        current = self._history.find(game.id)
        for entry in (yield from self._history.entries([current] if current else [])):
            yield from self._history.remove([game.id])
            self.deleted[game.id] = entry
            self._row_count -= 1  # So that no row moves.
        self._refresh()

    def _undelete(self, game: Summary) -> Task[None]:
        if game.id in self.deleted:
            self._row_count += 1
            yield from self._history.put([self.deleted.pop(game.id)])
            self._refresh()

    def _refuse(self, error: InputError) -> None:
        self.say(words.cannot_open_game(error))

    def _refuse_export(self, error: InputError) -> None:
        self.say(words.cannot_export(error))
