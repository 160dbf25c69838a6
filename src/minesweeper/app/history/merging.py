"""Joins records from a file to the player's own. Joining the same file again changes nothing."""

from dataclasses import replace

from minesweeper.formats.records import BrowserTally, Record, Win

_UNNAMED = ""  # The origin of what release 1.0 counted.


def merge_records(ours: dict[str, Record], theirs: dict[str, Record]) -> dict[str, Record]:
    return ours | {mode: _merge_record(ours.get(mode, Record()), theirs[mode]) for mode in theirs}


def _merge_record(ours: Record, theirs: Record) -> Record:
    """Join two records of one mode, taking the larger tally of each browser."""
    tallies = {tally.origin: tally for tally in _all_tallies(ours, _UNNAMED)}
    for tally in _all_tallies(theirs, _origin_of_unnamed(theirs, ours)):
        old = tallies.get(tally.origin, tally)
        tallies[tally.origin] = max(old, tally, key=lambda either: (either.games, either.wins))
    wins = sum([tally.wins for tally in tallies.values()])
    losses = sum([tally.games for tally in tallies.values()]) - wins
    joined = ours.with_wins(_known_wins(theirs), list(theirs.best_no_flags))
    wins = max(wins, len(_known_wins(joined)))  # Unnamed tallies may have been two after all.
    return replace(
        joined,
        games=wins + losses,
        wins=wins,
        streak=ours.streak if ours.games else theirs.streak,
        best_streak=max(ours.best_streak, theirs.best_streak),
        tallies=tuple([tallies[origin] for origin in sorted(tallies) if origin != _UNNAMED]),
    )


def _all_tallies(record: Record, origin_of_unnamed: str) -> list[BrowserTally]:
    """Return the tallies, with one more for the games that none of them counts."""
    games = record.games - sum([tally.games for tally in record.tallies])
    wins = record.wins - sum([tally.wins for tally in record.tallies])
    return [*record.tallies, *([BrowserTally(origin_of_unnamed, games, wins)] if games > 0 else [])]


def _origin_of_unnamed(theirs: Record, ours: Record) -> str:
    """Name the browser of their unnamed games: the same as of ours, unless they surely differ."""
    known, ours_known = _known_wins(theirs), _known_wins(ours)
    if theirs.tallies or not known:
        return _UNNAMED
    origin = f"since-{min([win.date for win in known])}"
    origins = [tally.origin for tally in _all_tallies(ours, _UNNAMED)]
    all_differ = 0 < len(ours_known) == ours.wins and not set(known) & set(ours_known)
    return origin if origin in origins or (all_differ and _UNNAMED in origins) else _UNNAMED


def _known_wins(record: Record) -> list[Win]:
    return list({*record.best, *record.recent, *record.best_no_flags})
