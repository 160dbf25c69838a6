"""The player's usual game: the middle of the latest ones that can be compared with this one."""

from minesweeper.app.history.history import History
from minesweeper.app.history.players import Players
from minesweeper.base.tasks import Task
from minesweeper.formats.history.summary import OWN, Summary
from minesweeper.text.result import UsualResult

_LATEST = 20
_FEWEST = 3  # Games, for a loss to be set beside what is usual.


class UsualGames:
    def __init__(self, history: History, players: Players) -> None:
        self._history = history
        self._players = players

    def like(self, game: Summary) -> Task[UsualResult | None]:
        yield from self._history.load()
        return _usual_game(game, self._players.games_of(OWN, self._history.games()))


def _usual_game(game: Summary, newest_first: list[Summary]) -> UsualResult | None:
    """Return the median result of the latest comparable ones of the player's games, if any."""
    alike: list[Summary] = []
    win_times: list[int] = []
    for other in newest_first:
        fits = other.size == game.size and other.modes == game.modes
        if fits and other.id != game.id and not other.assisted and other.outcome != "unfinished":
            if len(alike) < _LATEST:
                alike.append(other)
            if other.outcome == "won":
                win_times.append(other.time_ms)
            if len(win_times) == _LATEST:
                break
    if not alike:
        return None
    solved_shares = sorted([other.solved / other.bbbv for other in alike if other.bbbv])
    win_ms = sorted(win_times)[len(win_times) // 2] if win_times else None
    share = solved_shares[len(solved_shares) // 2] if len(solved_shares) >= _FEWEST else None
    return UsualResult(win_ms, share)
