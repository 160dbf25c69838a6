"""The records document: games, wins, streaks and times for each size and mode."""

from dataclasses import dataclass

from minesweeper.formats.address import read_address, write_address
from minesweeper.formats.documents import Fields, damaged

_LAST_DATE = 10**14


@dataclass(frozen=True)
class Win:
    time_ms: int
    bbbv: int  # As much of it as was solved.
    date: int  # Milliseconds since 1970.


@dataclass(frozen=True)
class Record:
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    best: tuple[Win, ...] = ()  # The quickest first.
    recent: tuple[Win, ...] = ()  # The oldest first.


def read_records(document: Fields) -> dict[str, Record]:
    """By the address that sets up such a game."""
    records = {}
    for entry in document.take("records", list):
        fields = Fields(entry)
        record = Record(
            fields.count("games"),
            fields.count("wins"),
            fields.count("streak"),
            fields.count("best_streak"),
            _read_wins(fields, "best"),
            _read_wins(fields, "recent"),
        )
        if record.wins > record.games:
            raise damaged("wins")
        records[write_address(read_address(fields.take("mode", str)).options)] = record
    return records


def write_records(records: dict[str, Record]) -> dict[str, object]:
    return {"records": [_write_record(mode, records[mode]) for mode in sorted(records)]}


def _write_record(mode: str, record: Record) -> dict[str, object]:
    return {
        "mode": mode,
        "games": record.games,
        "wins": record.wins,
        "streak": record.streak,
        "best_streak": record.best_streak,
        "best": [[win.time_ms, win.bbbv, win.date] for win in record.best],
        "recent": [[win.time_ms, win.bbbv, win.date] for win in record.recent],
    }


def _read_wins(fields: Fields, name: str) -> tuple[Win, ...]:
    wins = []
    for win in fields.take(name, list):
        if type(win) is not list or len(win) != 3:
            raise damaged(name)
        for number in win:
            if type(number) is not int or not 0 <= number < _LAST_DATE:
                raise damaged(name)
        wins.append(Win(win[0], win[1], win[2]))
    return tuple(wins)
