"""Chooses a guess: by perfect play in an endgame, else a coin toss, else by looking ahead."""

from minesweeper.base.tasks import Task
from minesweeper.solver.answers import Guess
from minesweeper.solver.counting.weighing import Weighing
from minesweeper.solver.errors import TooHardError
from minesweeper.solver.guessing.coin_toss import coin_tosses
from minesweeper.solver.guessing.endgame import endgame_of
from minesweeper.solver.guessing.lookahead import most_promising


def best_guess(weighing: Weighing, preferred: int | None = None) -> Task[Guess]:
    """Choose a guess, `preferred` if it is among the best. No cell may be provably safe."""
    tosses = yield from coin_tosses(weighing)
    cell, chance_to_win = None, None
    try:
        endgame = yield from endgame_of(weighing, tosses)
        if endgame is not None:
            chance_to_win = (yield from endgame.layouts_won()) / endgame.count
            if preferred is not None and (yield from endgame.is_perfect(preferred)):
                cell = preferred
            elif not tosses:
                cell = yield from endgame.best_cell()
    except TooHardError:
        chance_to_win = None  # The odds are exact all the same; only the choice is less informed.
    partners = {one: other for pair in tosses for one, other in (pair, pair[::-1])}
    if cell is None and tosses:
        cell = preferred if preferred is not None and preferred in partners else tosses[0][0]
    if cell is None:
        cell = yield from most_promising(weighing)
    return Guess(cell, weighing.chance(cell), weighing.lowest, chance_to_win, partners.get(cell))


def win_chance(weighing: Weighing) -> Task[float | None]:
    """Return the chance of winning with perfect play, or None where too many layouts remain."""
    tosses = yield from coin_tosses(weighing)
    endgame = yield from endgame_of(weighing, tosses)
    return None if endgame is None else (yield from endgame.layouts_won()) / endgame.count


def perfect_moves(weighing: Weighing) -> Task[list[int]]:
    """List the best guesses, or nothing if too many layouts remain. No cell may be safe."""
    tosses = yield from coin_tosses(weighing)
    endgame = yield from endgame_of(weighing, tosses)
    if endgame is None:
        return []
    perfect = [cell for pair in tosses for cell in pair]
    for cell in weighing.frontier_cells() + weighing.outside_cells():
        is_candidate = cell not in perfect and weighing.chance(cell) < 1
        if is_candidate and (yield from endgame.is_perfect(cell)):
            perfect.append(cell)
    return sorted(perfect)
