"""How much longer a player spends on a cause than a ranked player would at the same pace."""

from minesweeper.coaching import reference
from minesweeper.coaching.causes import TimeCause
from minesweeper.coaching.costs import GameCosts

_EXTREME_SHARE = 0.1  # Of the games, at either end.


def routine_click_ms(games: list[GameCosts]) -> float:
    times = [float(game.amount("routine")) for game in games]
    clicks = sum([game.moves("routine") for game in games])
    return sum(without_extremes(games, times)) / max(clicks, 1)


def excess_ms(games: list[GameCosts], cause: TimeCause, pace: float) -> list[float]:
    """Return each game's excess. `pace` is the time of the player's routine click."""
    excess = [_beyond_reference(game, cause, pace) for game in games]
    needed = [_needed_anyway(game, cause, pace) for game in games]
    if sum(needed) <= 0:
        return excess
    return [excess[index] - needed[index] for index in range(len(games))]


def without_extremes(games: list[GameCosts], amounts: list[float]) -> list[float]:
    """Count the best and worst games as the next ones, so that no single game decides."""
    solved = [max(game.solved, 1) for game in games]
    rates = [amounts[index] / solved[index] for index in range(len(games))]
    in_order, cut = sorted(rates), int(len(rates) * _EXTREME_SHARE)
    low, high = in_order[cut], in_order[-1 - cut]
    return [min(max(rates[index], low), high) * solved[index] for index in range(len(games))]


def _beyond_reference(game: GameCosts, cause: TimeCause, pace: float) -> float:
    return game.amount(cause) - reference.TIME[cause] * pace * game.solved


def _needed_anyway(game: GameCosts, cause: TimeCause, pace: float) -> float:
    """Return the part of an excess that mending the cause would not save."""
    more_clicks = game.moves(cause) - reference.CLICKS[cause] * game.solved
    usual_ms = pace * reference.TIME[cause] / reference.CLICKS[cause]
    if cause == "searching":
        # The cell has to be opened, from however near. And a small board needs a jump more than
        # its 3BV would suggest.
        return more_clicks * pace + min(max(more_clicks, 0), 1) * (usual_ms - pace)
    if cause in ("patterns", "guessing"):  # The board decides how many there are.
        return more_clicks * usual_ms
    if cause == "flags":  # Their chords save routine clicks.
        return -_beyond_reference(game, "routine", pace)
    return 0.0
