"""How many games the history keeps, and which ones go."""

from minesweeper.app.history.history import History
from minesweeper.base.tasks import Task
from minesweeper.formats.history.summary import OWN, Summary, mode_address
from minesweeper.formats.records import Record

FINISHED_KEPT = 20_000  # Imported replays count among these, finished or not.
UNFINISHED_KEPT = 50
_MS_PER_CLICK = 1000  # In how much a game was played, a click weighs as much as this time.


def trim(history: History, records: dict[str, Record]) -> Task[int]:
    """Delete the games that are over the limits, and return how many went."""
    yield from history.load()
    games = history.games()
    unfinished = [game for game in games if game.resumes and game.outcome == "unfinished"]
    most_played_first = sorted(unfinished, key=lambda game: -_amount_played(game))
    to_delete = [game.id for game in most_played_first if not game.pinned][UNFINISHED_KEPT:]
    excess = len(games) - len(unfinished) - FINISHED_KEPT
    if excess > 0:
        staying = {game.id for game in unfinished} | (yield from _ids_of_best_times(games, records))
        oldest_first = [game for game in games[::-1] if game.id not in staying]
        # Imported games go first: the player has their files.
        imported = [game.id for game in oldest_first if game.player != OWN]
        to_delete += (imported + [game.id for game in oldest_first if game.player == OWN])[:excess]
    if to_delete:
        yield from history.remove(to_delete)
    return len(to_delete)


def _amount_played(game: Summary) -> int:
    return game.time_ms + game.clicks * _MS_PER_CLICK


def _ids_of_best_times(games: list[Summary], records: dict[str, Record]) -> Task[set[str]]:
    """Return the ids of the games in the records, and of each player's quickest in each mode."""
    in_records = {
        f"{mode} {win.time_ms}"
        for mode, record in records.items()
        for win in record.best + record.best_no_flags
    }
    found: set[str] = set()
    quickest: dict[str, Summary] = {}
    for game in [game for game in games if game.outcome == "won" and not game.assisted]:
        mode = mode_address(game.size, game.modes)
        if game.player == OWN and f"{mode} {game.time_ms}" in in_records:
            found.add(game.id)
        contest = f"{mode} {game.no_flags} {game.player}"
        if contest not in quickest or game.time_ms < quickest[contest].time_ms:
            quickest[contest] = game
        yield 0.0
    return found | {game.id for game in quickest.values()}
