"""What each cause comes to over many games: time on a whole board, or wins in 100 games."""

from minesweeper.coaching.causes import TIME_CAUSES, WIN_CAUSES, Cause
from minesweeper.coaching.costs import CERTAIN, GameCosts
from minesweeper.coaching.estimate import Estimate, mean_of, per_board


def total_of(games: list[GameCosts], cause: Cause) -> Estimate:
    """Return the milliseconds that a cause takes on a whole board, or the wins that it costs."""
    amounts = [float(game.amount(cause)) for game in games]
    if cause in TIME_CAUSES:
        return on_whole_board(games, amounts)
    return mean_of(amounts).times(100 / CERTAIN * _chance_to_win_but_for(games, cause))


def on_whole_board(games: list[GameCosts], amounts: list[float]) -> Estimate:
    return per_board(amounts, [game.solved for game in games], [game.bbbv for game in games])


def solved_share(games: list[GameCosts]) -> float:
    return sum([game.solved for game in games]) / max(sum([game.bbbv for game in games]), 1)


def _chance_to_win_but_for(games: list[GameCosts], cause: Cause) -> float:
    """Estimate how often a game that one cause spares survives its forced guesses and the rest.

    A game that ended early has not met most of its guesses, so it counts only if all did.
    """
    far_along = [game for game in games if 2 * game.solved >= game.bbbv] or games
    chance = sum([game.luck for game in far_along]) / len(far_along) / CERTAIN
    for other in WIN_CAUSES:
        if other != cause:
            chance *= 1 - sum([game.amount(other) for game in games]) / len(games) / CERTAIN
    return max(chance, 0.0)
