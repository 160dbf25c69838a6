"""Which games Progress lists for a choice of filters, and in what order."""

from collections.abc import Callable
from dataclasses import dataclass

from minesweeper.app.advice.subject import Subject, subject_of
from minesweeper.app.game.records import Records
from minesweeper.app.history.history import History
from minesweeper.app.history.players import Players
from minesweeper.formats.history.summary import OWN, Summary, size_and_modes
from minesweeper.rules.figures import Outcome
from minesweeper.text.progress import Order

_AFTER_ALL_WINS = 1e15

# For each order, the key by which games are sorted.
SORT_KEYS: dict[Order, Callable[[Summary], float]] = {
    "newest": lambda game: -game.date,
    "oldest": lambda game: game.date,
    "time": lambda game: _wins_first(game, game.time_ms),
    "speed": lambda game: _wins_first(game, game.time_ms / max(game.solved, 1)),
    "ioe": lambda game: _wins_first(game, game.clicks / max(game.solved, 1)),
    "bbbv": lambda game: -game.bbbv,
}


@dataclass(frozen=True)
class Filters:
    """What the list is narrowed to. None lets everything through."""

    size: str | None = None
    modes: str | None = None
    outcome: Outcome | None = None
    player: str | None = None


@dataclass(frozen=True)
class Overview:
    games: list[Summary]  # As they are listed.
    of_any_outcome: list[Summary]  # Those that pass the other filters, the newest first.
    subject: Subject | None


@dataclass(frozen=True)
class FilterChoices:
    sizes: list[str]
    modes: list[str]
    players: list[str]
    names: list[str]  # In imported games, whether or not the player has claimed them.


class Catalogue:
    def __init__(self, history: History, records: Records, players: Players) -> None:
        self.records = records
        self.players = players
        self._history = history

    def choices(self) -> FilterChoices:
        """Return the values that the filters can offer, with the latest sizes first."""
        sizes: dict[str, bool] = {}
        modes: dict[str, bool] = {}
        names: dict[str, bool] = {}
        size = switches = name = None
        for game in self._history.games():  # Profiled: most are like the last, and a dict is slow.
            if game.size != size or game.modes != switches or game.player != name:
                size, switches, name = game.size, game.modes, game.player
                sizes[size] = modes[switches] = names[name] = True
        for mode in self.records.all():
            size, switches = size_and_modes(mode)
            sizes[size] = modes[switches] = True
        players = sorted({self.players.player_called(name) for name in names})
        imported = sorted([name for name in names if name != OWN])
        return FilterChoices(list(sizes), sorted(modes), players, imported)

    def overview(self, filters: Filters, order: Order) -> Overview:
        games = self._history.games()
        if filters.size is not None:
            games = [game for game in games if game.size == filters.size]
        if filters.modes is not None:
            games = [game for game in games if game.modes == filters.modes]
        if filters.player is not None:
            games = self.players.games_of(filters.player, games)
        listed = games
        if filters.outcome is not None:
            listed = [game for game in games if game.outcome == filters.outcome]
        if order != "newest":
            listed = sorted(listed, key=SORT_KEYS[order])
        return Overview(listed, games, subject_of(games, self.players))


def _wins_first(game: Summary, key: float) -> float:
    """Rank only the wins without help. All others follow them, the newest first."""
    return key if game.outcome == "won" and not game.assisted else _AFTER_ALL_WINS - game.date
