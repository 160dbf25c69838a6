"""The records document: games, wins, streaks and times for each size and mode."""

from __future__ import annotations

from dataclasses import dataclass, replace

from minesweeper.formats.address import read_address, write_address
from minesweeper.formats.documents import LAST_DATE, Fields, damaged

BEST_KEPT = 5
_RECENT_KEPT = 30


@dataclass(frozen=True)
class Win:
    time_ms: int
    bbbv: int  # As much of the 3BV as was solved.
    date: int  # Milliseconds since 1970.


@dataclass(frozen=True)
class BrowserTally:
    """The games that one browser counted. Records join tally by tally, so none counts twice."""

    origin: str  # The browser's name for its tally.
    games: int
    wins: int


@dataclass(frozen=True)
class GivenUp:
    """The game that ended a streak by being given up. Taking it up again brings the streak back."""

    game: str
    streak: int


@dataclass(frozen=True)
class Record:
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    best: tuple[Win, ...] = ()  # The quickest first.
    recent: tuple[Win, ...] = ()  # The oldest first.
    best_no_flags: tuple[Win, ...] = ()
    tallies: tuple[BrowserTally, ...] = ()  # Games from release 1.0 are in none.
    origin: str = ""  # The origin of this browser's own tally.
    given_up: GivenUp | None = None

    def after_game(self, won: bool, origin: str) -> Record:
        """Count one more game. `origin` names this browser's tally, if it has none yet."""
        origin = self.origin or origin
        streak = self.streak + 1 if won else 0
        others = [tally for tally in self.tallies if tally.origin != origin]
        by_origin = {tally.origin: tally for tally in self.tallies}
        own = by_origin.get(origin, BrowserTally(origin, 0, 0))
        return replace(
            self,
            games=self.games + 1,
            wins=self.wins + won,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            tallies=(*others, BrowserTally(origin, own.games + 1, own.wins + won)),
            origin=origin,
            given_up=None,
        )

    def with_wins(self, wins: list[Win], without_flags: list[Win]) -> Record:
        """Add wins, keeping only the quickest, the latest and the quickest without flags."""
        by_time = _quickest_first([*self.best, *self.recent, *wins])
        return replace(
            self,
            best=tuple(by_time[:BEST_KEPT]),
            recent=tuple(sorted(by_time, key=lambda win: win.date)[-_RECENT_KEPT:]),
            best_no_flags=tuple(_quickest_first([*self.best_no_flags, *without_flags])[:BEST_KEPT]),
        )


def _quickest_first(wins: list[Win]) -> list[Win]:
    return sorted(set(wins), key=lambda win: (win.time_ms, win.date, win.bbbv))


def read_records(document: Fields) -> dict[str, Record]:
    """Read the records, keyed by the address that sets up such a game."""
    entries = [Fields(entry) for entry in document.take("records", list)]
    return {_read_key(fields): _read_record(fields) for fields in entries}


def write_records(records: dict[str, Record]) -> dict[str, object]:
    return {"records": [_write_record(mode, records[mode]) for mode in sorted(records)]}


def _read_key(fields: Fields) -> str:
    """Return a record's address in the one spelling that we write."""
    return write_address(read_address(fields.take("mode", str)).options)


def _read_record(fields: Fields) -> Record:
    with_defaults = Fields({"best_no_flags": [], "tallies": [], "origin": ""} | fields.values)
    tallies = [Fields(tally) for tally in with_defaults.take("tallies", list)]
    given_up = Fields(fields.values["given_up"]) if "given_up" in fields.values else None
    record = Record(
        fields.count("games"),
        fields.count("wins"),
        fields.count("streak"),
        fields.count("best_streak"),
        _read_wins(fields, "best"),
        _read_wins(fields, "recent"),
        _read_wins(with_defaults, "best_no_flags"),
        tuple([_read_tally(tally) for tally in tallies]),
        with_defaults.take("origin", str),
        None if given_up is None else GivenUp(given_up.take("game", str), given_up.count("streak")),
    )
    if record.wins > record.games or any(tally.wins > tally.games for tally in record.tallies):
        raise damaged("wins")
    return record


def _read_tally(fields: Fields) -> BrowserTally:
    return BrowserTally(fields.take("origin", str), fields.count("games"), fields.count("wins"))


def _write_record(mode: str, record: Record) -> dict[str, object]:
    fields = {
        "mode": mode,
        "games": record.games,
        "wins": record.wins,
        "streak": record.streak,
        "best_streak": record.best_streak,
        "best": _write_wins(record.best),
        "recent": _write_wins(record.recent),
        "best_no_flags": _write_wins(record.best_no_flags),
        "tallies": [{"origin": t.origin, "games": t.games, "wins": t.wins} for t in record.tallies],
        "origin": record.origin,
    }
    if record.given_up is not None:
        fields["given_up"] = {"game": record.given_up.game, "streak": record.given_up.streak}
    return fields


def _write_wins(wins: tuple[Win, ...]) -> list[list[int]]:
    return [[win.time_ms, win.bbbv, win.date] for win in wins]


def _read_wins(fields: Fields, name: str) -> tuple[Win, ...]:
    """Read the field `name` as a list of wins, each stored as [time_ms, bbbv, date]."""
    wins = []
    for win in fields.take(name, list):
        if type(win) is not list or len(win) != 3:
            raise damaged(name)
        for number in win:
            if type(number) is not int or number < 0 or number >= LAST_DATE:
                raise damaged(name)
        wins.append(Win(win[0], win[1], win[2]))
    return tuple(wins)
