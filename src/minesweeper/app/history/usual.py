"""The player's usual game: the middle of the latest ones that can be compared with this one."""

from minesweeper.formats.history.summary import OWN, Summary
from minesweeper.text.result import UsualResult

_LATEST = 20
_FEWEST = 3  # Games, for a loss to be set beside what is usual.


def usual_game(game: Summary, newest_first: list[Summary]) -> UsualResult | None:
    """Return the usual result, or None with no other unassisted game of this size and mode."""
    alike: list[Summary] = []
    wins: list[int] = []
    for other in newest_first:
        fits = other.size == game.size and other.modes == game.modes and other.player == OWN
        if fits and other.id != game.id and not other.assisted and other.outcome != "unfinished":
            if len(alike) < _LATEST:
                alike.append(other)
            if other.outcome == "won":
                wins.append(other.time_ms)
            if len(wins) == _LATEST:
                break
    if not alike:
        return None
    shares = sorted([other.solved / other.bbbv for other in alike if other.bbbv])
    win_ms = sorted(wins)[len(wins) // 2] if wins else None
    return UsualResult(win_ms, shares[len(shares) // 2] if len(shares) >= _FEWEST else None)
