"""How a player's figures change from game to game. Losses count in all of them."""

from dataclasses import dataclass
from typing import get_args

from minesweeper.formats.history.summary import Summary
from minesweeper.text.progress import TrendName

_POINTS = 20
_FEWEST_PER_POINT = 10


@dataclass(frozen=True)
class Trend:
    name: TrendName
    overall: float | None
    points: list[tuple[int, float]]  # A game's number, and the figure over the games up to it.
    top: float  # Of its axis.


@dataclass(frozen=True)
class Trends:
    games: int
    window: int  # How many games each point stands for.
    plots: list[Trend]


def trends_of(games: list[Summary]) -> Trends:
    """Work out the trends of these finished games, which come oldest first."""
    step = -(-len(games) // _POINTS) or 1  # Games between two points, rounded up.
    window = max(step, _FEWEST_PER_POINT)
    ends = list(range(len(games), 0, -step))[::-1]
    sums = [_sums(games[max(0, end - window) : end]) for end in ends]
    # Where the windows do not overlap, adding them up spares a second pass over every game.
    whole = [sum(column) for column in zip(*sums, strict=True)] if step == window else _sums(games)
    overall, figures = _figures(*whole), [_figures(*part) for part in sums]
    plots = []
    for name in get_args(TrendName):
        values = [(end, figures[index][name]) for index, end in enumerate(ends)]
        points = [(end, value) for end, value in values if value is not None]
        plots.append(Trend(name, overall[name], points, _top(name, points)))
    return Trends(len(games), window, plots)


def _sums(games: list[Summary]) -> list[int]:
    """Add up what `_figures` takes. A profile of 10,000 games says to avoid `+=` and `sum`."""
    wins = ms = bbbv = solved = judged = mistakes = losses = bad_luck = 0
    for game in games:
        ms = ms + game.time_ms
        bbbv = bbbv + game.bbbv
        solved = solved + game.solved
        won = game.outcome == "won"
        if won:
            wins = wins + 1
        if game.mistakes >= 0:  # It is negative until the game has been reviewed.
            judged = judged + 1
            mistakes = mistakes + game.mistakes
            if not won:
                losses = losses + 1
                bad_luck = bad_luck + 1 if game.bad_luck else bad_luck
    return [len(games), wins, ms, bbbv, solved, judged, mistakes, losses, bad_luck]


def _figures(*sums: int) -> dict[TrendName, float | None]:
    """Turn sums into figures. The time is that of a whole board at these games' pace."""
    games, wins, ms, bbbv, solved, judged, mistakes, losses, bad_luck = sums
    return {
        "win-rate": _ratio(100 * wins, games),
        "time": _ratio(ms * bbbv, 1000 * solved * games),
        "speed": _ratio(1000 * solved, ms),
        "mistakes": _ratio(mistakes, judged),
        "bad-luck": _ratio(100 * bad_luck, losses),
    }


def _top(name: TrendName, points: list[tuple[int, float]]) -> float:
    """Return the top of a plot's axis: a round number, whose half is round too."""
    if name in ("win-rate", "bad-luck"):
        return 100
    highest, scale = max([value for _, value in points], default=0), 1
    while highest > 8 * scale:
        scale *= 10
    return min([top * scale for top in (1, 2, 3, 4, 6, 8) if top * scale >= highest])


def _ratio(numerator: int, denominator: int) -> float | None:
    return numerator / denominator if denominator else None
