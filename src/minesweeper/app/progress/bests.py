"""The records that Progress shows: this browser's own, and the bests among imported games."""

from dataclasses import dataclass, replace

from minesweeper.app.history.players import Players
from minesweeper.app.progress.overview import Filters
from minesweeper.formats.history.summary import OWN, Summary, size_and_modes
from minesweeper.formats.records import BEST_KEPT, Record, Win


@dataclass(frozen=True)
class ModeRecord:
    player: str
    size: str
    modes: str
    record: Record
    replays: dict[int, Summary]  # Of its best times, by their milliseconds.


def records_of(
    games: list[Summary], stored: dict[str, Record], filters: Filters, players: Players
) -> list[ModeRecord]:
    """Return the records that pass the filters, which `games` have passed already.

    Imported games under a name that the player has claimed join the player's own records.
    """
    records: dict[tuple[str, str, str], Record] = {}
    for mode, record in stored.items():
        size, modes = size_and_modes(mode)
        fits = filters.size in (None, size) and filters.modes in (None, modes)
        if fits and filters.player in (None, OWN):
            records[OWN, size, modes] = record
    counted = [game for game in games if not game.assisted and game.outcome != "unfinished"]
    for alike in _grouped([game for game in counted if game.player != OWN]):
        key = (players.player_called(alike[0].player), alike[0].size, alike[0].modes)
        records[key] = _with_games(records.get(key, Record()), alike)
    times = [win.time_ms for record in records.values() for win in _bests(record)]
    cutoff = max(times, default=-1)
    quick = [game for game in counted if game.outcome == "won" and game.time_ms <= cutoff]
    found = [
        ModeRecord(player, size, modes, record, _replays(quick, record, size, modes))
        for (player, size, modes), record in records.items()
        if record.best or player == OWN
    ]
    return sorted(found, key=lambda mode: (mode.player != OWN, -mode.record.games))


def _grouped(games: list[Summary]) -> list[list[Summary]]:
    groups: dict[str, list[Summary]] = {}
    for game in games:
        groups.setdefault(f"{game.size} {game.modes} {game.player}", []).append(game)
    return list(groups.values())


def _with_games(record: Record, games: list[Summary]) -> Record:
    won = [game for game in games if game.outcome == "won"]
    timed = [game for game in won if game.time_ms > 0]
    joined = record.with_wins(_quickest(timed), _quickest([g for g in timed if g.no_flags]))
    played, wins = record.games + len(games), record.wins + len(won)
    return replace(joined, games=played, wins=wins, recent=record.recent)


def _quickest(wins: list[Summary]) -> list[Win]:
    cutoff = max(sorted([game.time_ms for game in wins])[:BEST_KEPT], default=0)
    return [Win(game.time_ms, game.solved, game.date) for game in wins if game.time_ms <= cutoff]


def _bests(record: Record) -> tuple[Win, ...]:
    return record.best + record.best_no_flags


def _replays(wins: list[Summary], record: Record, size: str, modes: str) -> dict[int, Summary]:
    results = [(win.time_ms, win.bbbv) for win in _bests(record)]
    worst = max([time_ms for time_ms, _ in results], default=-1)
    alike = [g for g in wins if g.time_ms <= worst and g.size == size and g.modes == modes]
    return {game.time_ms: game for game in alike if (game.time_ms, game.solved) in results}
