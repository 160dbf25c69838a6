"""What the Progress screen shows for a choice of filters."""

from dataclasses import dataclass

from minesweeper.app.history.skills import games_to_learn_from
from minesweeper.app.progress.trends import Trends, trends_of
from minesweeper.formats.history.summary import OWN, Summary, size_and_modes
from minesweeper.formats.records import Record
from minesweeper.rules.figures import Outcome


@dataclass(frozen=True)
class Filters:
    """What the list is narrowed to. None lets everything through."""

    size: str | None = None
    modes: str | None = None
    outcome: Outcome | None = None
    player: str | None = None


@dataclass(frozen=True)
class ModeRecord:
    size: str
    modes: str
    record: Record
    replays: dict[int, Summary]  # Of its best times, by their milliseconds.


@dataclass(frozen=True)
class Overview:
    games: list[Summary]
    subject: Summary | None  # The trends are those of its size, modes and player.
    trends: Trends
    unjudged: int  # Of the games in the trends.
    records: list[ModeRecord]
    studied: list[Summary]  # Those whose moves are shown by skill.


@dataclass(frozen=True)
class FilterChoices:
    sizes: list[str]
    modes: list[str]
    players: list[str]


def filter_choices(games: list[Summary], records: dict[str, Record]) -> FilterChoices:
    """Return the values that the filters can offer, with the latest sizes first."""
    sizes: dict[str, bool] = {}
    modes: dict[str, bool] = {}
    players: dict[str, bool] = {}
    size = switches = player = None
    for game in games:  # Profiled: most games are like the last, and a dict is slow.
        if game.size != size or game.modes != switches or game.player != player:
            size, switches, player = game.size, game.modes, game.player
            sizes[size] = modes[switches] = players[player] = True
    for mode in records:
        size, switches = size_and_modes(mode)
        sizes[size] = modes[switches] = True
    return FilterChoices(list(sizes), sorted(modes), sorted(players))


def overview(games: list[Summary], records: dict[str, Record], filters: Filters) -> Overview:
    """Work out what Progress shows. Trends follow the size, modes and player of one game."""
    matching = _matching(games, filters)
    countable = [game for game in matching if not game.assisted and game.outcome != "unfinished"]
    studied = games_to_learn_from(matching)
    subject = _subject(countable, studied[0].player if studied else OWN)
    like_subject = Filters(subject.size, subject.modes, None, subject.player) if subject else None
    in_trends = _matching(countable, like_subject)[::-1] if like_subject else []  # Oldest first.
    unjudged = len([game for game in in_trends if not game.judged])
    if filters.outcome is not None:
        matching = [game for game in matching if game.outcome == filters.outcome]
    trends, best = trends_of(in_trends), _records(countable, records, filters)
    return Overview(matching, subject, trends, unjudged, best, studied)


def _matching(games: list[Summary], filters: Filters) -> list[Summary]:
    """Return the games that pass every filter but that of the outcome."""
    size, modes, player = filters.size, filters.modes, filters.player
    if size is not None and modes is not None and player is not None:  # Profiled: in one pass.
        return [g for g in games if g.size == size and g.modes == modes and g.player == player]
    if size is not None:
        games = [game for game in games if game.size == size]
    if modes is not None:
        games = [game for game in games if game.modes == modes]
    return games if player is None else [game for game in games if game.player == player]


def _subject(games: list[Summary], studied_player: str) -> Summary | None:
    """Choose the game whose size, modes and player the trends follow."""
    for player in (OWN, studied_player):
        for game in games:
            if game.player == player and game.origin.counts_in_records:
                return game
    return games[0] if games else None


def _records(
    games: list[Summary], records: dict[str, Record], filters: Filters
) -> list[ModeRecord]:
    """Return the records that pass the filters, each with the games of its best times."""
    if not records or filters.player not in (None, OWN):
        return []
    wins = [win for record in records.values() for win in record.best + record.best_no_flags]
    cutoff = max([win.time_ms for win in wins], default=-1)
    quick = [g for g in games if g.outcome == "won" and g.time_ms <= cutoff and g.player == OWN]
    found = []
    for mode in sorted(records, key=lambda mode: -records[mode].games):
        size, modes = size_and_modes(mode)
        if filters.size in (None, size) and filters.modes in (None, modes):
            record = records[mode]
            worst = max([win.time_ms for win in record.best + record.best_no_flags], default=-1)
            own = _matching([game for game in quick if game.time_ms <= worst], Filters(size, modes))
            found.append(ModeRecord(size, modes, record, {game.time_ms: game for game in own}))
    return found
