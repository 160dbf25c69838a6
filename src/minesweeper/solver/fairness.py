"""Rules on a move of a fair game: whether the mines are laid again before it is played.

A layout that already gives the guess what it is due stays. Since that one is as likely as any
other that fits, the result is even among the layouts that do so.
"""

from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task
from minesweeper.rules.layout import Layout
from minesweeper.rules.options import Fairness
from minesweeper.rules.position import Position
from minesweeper.solver.analysis import analyse
from minesweeper.solver.answers import Decision
from minesweeper.solver.counting.weighing import Weighing
from minesweeper.solver.errors import TooHardError
from minesweeper.solver.guessing.unavoidable import GroupFinder

_PARTS = 2**40  # A chance is drawn to within one of these.


def rule_on(
    position: Position, layout: Layout, targets: list[int], fairness: Fairness, seed: int
) -> Task[Decision]:
    """Decide on which layout a reveal of `targets` is played."""
    try:
        return (yield from _decide(position, layout, targets, fairness, Rng(seed)))
    except TooHardError:
        return Decision(layout, "uncounted")


def _decide(
    position: Position, layout: Layout, targets: list[int], fairness: Fairness, rng: Rng
) -> Task[Decision]:
    """Draw a layout for every guess, needed or not, so that the wait tells the player nothing."""
    analysis = yield from analyse(position)
    if (yield from analysis.easiest_for(targets)) is not None:
        return Decision(layout)  # They are all provably safe, or one is provably a mine.
    weighing = yield from analysis.weighing()
    guessed = [cell for cell in targets if weighing.chance(cell) > 0]
    all_safe = yield from weighing.supposing(guessed, mines=[])
    if all_safe is None:
        return Decision(layout)
    is_forced = weighing.lowest > 0 or bool((yield from GroupFinder(weighing).groups_of(guessed)))
    is_hit = any(layout.has_mine(cell) for cell in guessed)
    if fairness == "strict" and not is_forced:
        with_mine = yield from _with_some_mine(weighing, guessed, rng)
        fatal = yield from with_mine.draw_layout(rng)
        return Decision(layout) if is_hit else Decision(fatal, "punished")
    harmless = yield from all_safe.draw_layout(rng)
    return Decision(harmless, "spared") if is_forced and is_hit else Decision(layout)


def _with_some_mine(weighing: Weighing, cells: list[int], rng: Rng) -> Task[Weighing]:
    """Suppose which of these cells is the first with a mine, each as often as the layouts do."""
    cases = []
    for index, cell in enumerate(cells):
        case = yield from weighing.supposing(cells[:index], mines=[cell])
        cases += [] if case is None else [case]
    weights = [1 + int(case.share_of(weighing) * _PARTS) for case in cases]
    return cases[rng.weighted_index(weights)]
