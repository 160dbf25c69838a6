"""Sets a player's guess beside the best one, with the figures that tell them apart."""

from minesweeper.base.tasks import Task
from minesweeper.solver.answers import Cells, Comparison, Guess, Outlook, UnavoidableGroup
from minesweeper.solver.counting.weighing import Weighing
from minesweeper.solver.errors import TooHardError
from minesweeper.solver.guessing.choice import best_guess, best_in_group
from minesweeper.solver.guessing.endgame import endgame_of, endgame_within
from minesweeper.solver.guessing.lookahead import survival_of_two
from minesweeper.solver.guessing.unavoidable import GroupFinder


def compare_forced(weighing: Weighing, cells: Cells) -> Task[Comparison | None]:
    """Compare a guess at these undecided cells with the best. Return None if it was needless."""
    groups = yield from GroupFinder(weighing).groups_of(list(cells))
    if groups:
        return (yield from _compare_in_group(weighing, cells, groups[0]))
    if weighing.lowest == 0:
        return None
    best = yield from best_guess(weighing, preferred=cells[0] if len(cells) == 1 else None)
    return (yield from compare_with(weighing, cells, best))


def compare_with(weighing: Weighing, cells: Cells, best: Guess) -> Task[Comparison]:
    """Compare a guess with `best`, in a position with no safe cell."""
    chance = yield from weighing.chance_of_any(list(cells))
    if cells == (best.cell,) or chance == 1:
        return Comparison(cells, chance, best)
    try:
        outlook = yield from _outlook(weighing, cells, best)
    except TooHardError:
        outlook = None
    return Comparison(cells, chance, best, outlook)


def _compare_in_group(
    weighing: Weighing, cells: Cells, group: UnavoidableGroup
) -> Task[Comparison]:
    chance = yield from weighing.chance_of_any(list(cells))
    best = yield from best_in_group(weighing, group, preferred=cells[0])
    outlook = None
    try:
        endgame = yield from endgame_within(weighing, group)
        if set(cells) <= set(group.cells) and chance < 1:
            yours = yield from endgame.win_chance(cells)
            outlook = Outlook("clear", yours, (yield from endgame.win_chance()))
    except TooHardError:
        pass  # The risks alone will have to do.
    return Comparison(cells, chance, best, outlook, group)


def _outlook(weighing: Weighing, cells: Cells, best: Guess) -> Task[Outlook | None]:
    """Return the figures that the best guess was chosen by, if they apply to the player's."""
    endgame = yield from endgame_of(weighing, GroupFinder(weighing))
    if endgame is not None and best.win_chance is not None:
        return Outlook("win", (yield from endgame.win_chance(cells)), best.win_chance)
    if len(cells) > 1:
        return None
    yours = yield from survival_of_two(weighing, cells[0])
    ours = yield from survival_of_two(weighing, best.cell)
    return None if yours is None or ours is None else Outlook("survive", yours, ours)
