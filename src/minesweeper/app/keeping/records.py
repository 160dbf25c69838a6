"""Counts games, wins, streaks and times.

Every change reads what is stored first, so that tabs add to each other's records.
"""

from dataclasses import replace

from minesweeper.app.keeping.store import Store
from minesweeper.app.play.controller import Controller, Leaving
from minesweeper.app.play.match import Match
from minesweeper.formats.address import write_address
from minesweeper.formats.documents import parse, read_document, write_document
from minesweeper.formats.records import Record, Win, read_records, write_records
from minesweeper.rules.figures import measure
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.options import Options
from minesweeper.rules.recording import Recording

_BEST_KEPT = 5
_RECENT_KEPT = 30


class Records:
    def __init__(self, store: Store, controller: Controller) -> None:
        self._store = store
        self._best_time_match: str | None = None
        controller.ended.connect(self._count)
        controller.assisted.connect(self._took_help)
        controller.left.connect(self._left)

    def all(self) -> dict[str, Record]:
        """By the address that sets up such a game."""
        return self._store.load("records", read_records) or {}

    def set_best_time(self, match: Match) -> bool:
        return match.id == self._best_time_match

    def export(self) -> str:
        return write_document("records", write_records(self.all()))

    def merge(self, text: str) -> None:
        imported = read_records(read_document(parse(text), "records"))
        records = self.all()
        for mode, record in imported.items():
            records[mode] = _merged(records.get(mode, Record()), record)
        self._write(records)

    def reset(self) -> None:
        self.all()  # Anything unreadable is quarantined, not reset.
        self._store.remove("records")

    def _count(self, match: Match) -> None:
        game = match.game
        if match.assisted or not isinstance(game, Game):
            return
        if _cleared_by_first_reveal(match):
            return
        records, mode = self.all(), write_address(match.options)
        record = records.get(mode, Record())
        if game.state == "won":
            win = Win(
                match.elapsed_ms(), measure(match.to_save().recording()).solved, self._store.date()
            )
            if not record.best or win.time_ms < record.best[0].time_ms:
                self._best_time_match = match.id
            records[mode] = _after_win(record, win)
        else:
            records[mode] = replace(record, games=record.games + 1, streak=0)
        self._write(records)

    def _took_help(self, match: Match) -> None:
        if not match.game.over:
            self._end_streak(match.options)

    def _left(self, match: Match, leaving: Leaving) -> None:
        if leaving == "given-up" and match.game.state == "playing" and not match.assisted:
            self._end_streak(match.options)

    def _end_streak(self, options: Options) -> None:
        records, mode = self.all(), write_address(options)
        if mode in records and records[mode].streak > 0:
            records[mode] = replace(records[mode], streak=0)
            self._write(records)

    def _write(self, records: dict[str, Record]) -> None:
        self._store.write("records", "records", write_records(records))


def _cleared_by_first_reveal(match: Match) -> bool:
    if not isinstance(match.mines, Layout) or match.start is None:
        return False
    return Recording(match.mines, [], match.start).opened().replay().over


def _after_win(record: Record, win: Win) -> Record:
    streak = record.streak + 1
    counts = Record(record.games + 1, record.wins + 1, streak, max(record.best_streak, streak))
    return _with_wins(counts, [*record.best, *record.recent, win])


def _merged(ours: Record, theirs: Record) -> Record:
    """Counts take the larger value, so importing the same file twice changes nothing."""
    longer = theirs if theirs.games > ours.games else ours
    wins, best_streak = max(ours.wins, theirs.wins), max(ours.best_streak, theirs.best_streak)
    counts = Record(longer.games, wins, longer.streak, best_streak)
    return _with_wins(counts, [*ours.best, *ours.recent, *theirs.best, *theirs.recent])


def _with_wins(record: Record, wins: list[Win]) -> Record:
    by_time = sorted(set(wins), key=lambda win: (win.time_ms, win.bbbv, win.date))
    by_date = sorted(by_time, key=lambda win: win.date)
    return replace(record, best=tuple(by_time[:_BEST_KEPT]), recent=tuple(by_date[-_RECENT_KEPT:]))
