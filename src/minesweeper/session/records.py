"""Games, wins, streaks and times, for each size and mode.

Every change reads what is stored first, so that tabs add to each other's records.
"""

from __future__ import annotations

from typing import TypeAlias

from minesweeper.formats.address import read_address, write_address
from minesweeper.formats.documents import Fields, damaged, parse, read_document, write_document
from minesweeper.rules.bbbv import Bbbv
from minesweeper.rules.game import Game
from minesweeper.rules.options import Options
from minesweeper.rules.position import HIDDEN
from minesweeper.session.store import Store

Win: TypeAlias = tuple[int, int, int]  # Time in ms, solved 3BV, date.

_BEST_KEPT = 5
_RECENT_KEPT = 30
_LAST_DATE = 10**14


class Record:
    def __init__(self) -> None:
        self.games = 0
        self.wins = 0
        self.streak = 0
        self.best_streak = 0
        self.best: list[Win] = []
        self.recent: list[Win] = []

    def add_wins(self, wins: list[Win]) -> None:
        known = sorted(set(self.best + self.recent + wins))
        self.best = known[:_BEST_KEPT]
        self.recent = sorted(known, key=lambda win: win[2])[-_RECENT_KEPT:]

    def merge(self, other: Record) -> None:
        """Counts take the larger value, so importing the same file twice changes nothing."""
        if other.games > self.games:
            self.games, self.streak = other.games, other.streak
        self.wins = max(self.wins, other.wins)
        self.best_streak = max(self.best_streak, other.best_streak)
        self.add_wins(other.best + other.recent)


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> dict[str, Record]:
        """By the address that sets up such a game."""
        return self._store.load("records", _decode) or {}

    def count(self, options: Options, game: Game, time_ms: int) -> bool:
        """Count a finished game. True if it is a new best time."""
        records = self.all()
        record = records.setdefault(write_address(options), Record())
        won = game.state == "won"
        is_best = won and (not record.best or time_ms < record.best[0][0])
        record.games += 1
        record.streak = record.streak + 1 if won else 0
        if won:
            bbbv = Bbbv(game.layout)
            bbbv.open([cell for cell in range(game.board.area) if game.shown[cell] != HIDDEN])
            record.wins += 1
            record.best_streak = max(record.best_streak, record.streak)
            record.add_wins([(time_ms, bbbv.solved, self._store.date())])
        self._write(records)
        return is_best

    def end_streak(self, options: Options) -> None:
        records = self.all()
        record = records.get(write_address(options))
        if record is not None and record.streak > 0:
            record.streak = 0
            self._write(records)

    def export(self) -> str:
        return write_document("records", _encode(self.all()))

    def merge(self, text: str) -> None:
        imported = _decode(read_document(parse(text), "records"))
        records = self.all()
        for mode, record in imported.items():
            records.setdefault(mode, Record()).merge(record)
        self._write(records)

    def reset(self) -> None:
        self.all()  # Anything unreadable is kept aside, not reset.
        self._store.remove("records")

    def _write(self, records: dict[str, Record]) -> None:
        self._store.write("records", "records", _encode(records))


def _encode(records: dict[str, Record]) -> dict[str, object]:
    return {"records": [_encode_one(mode, records[mode]) for mode in sorted(records)]}


def _encode_one(mode: str, record: Record) -> dict[str, object]:
    return {
        "mode": mode,
        "games": record.games,
        "wins": record.wins,
        "streak": record.streak,
        "best_streak": record.best_streak,
        "best": [list(win) for win in record.best],
        "recent": [list(win) for win in record.recent],
    }


def _decode(document: Fields) -> dict[str, Record]:
    records = {}
    for entry in document.take("records", list):
        fields, record = Fields(entry), Record()
        record.games, record.wins = fields.count("games"), fields.count("wins")
        record.streak, record.best_streak = fields.count("streak"), fields.count("best_streak")
        if record.wins > record.games:
            raise damaged("wins")
        record.best, record.recent = _decode_wins(fields, "best"), _decode_wins(fields, "recent")
        records[write_address(read_address(fields.take("mode", str)).options)] = record
    return records


def _decode_wins(fields: Fields, name: str) -> list[Win]:
    wins = []
    for win in fields.take(name, list):
        if type(win) is not list or len(win) != 3:
            raise damaged(name)
        for number in win:
            if type(number) is not int or not 0 <= number < _LAST_DATE:
                raise damaged(name)
        wins.append((win[0], win[1], win[2]))
    return wins
