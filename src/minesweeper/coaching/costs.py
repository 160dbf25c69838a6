"""One game summed up by cause: all that advice and trends need to know of it."""

from dataclasses import dataclass

from minesweeper.coaching.breakdown import Breakdown
from minesweeper.coaching.causes import WIN_CAUSES, Cause
from minesweeper.coaching.lapses import Lapse, survival_of_best_moves
from minesweeper.coaching.moments import Moment
from minesweeper.solver.hint import NEAR
from minesweeper.solver.topics import Topic

CERTAIN = 1000  # Chances are kept in thousandths.


@dataclass(frozen=True)
class Cost:
    """What a game's moves of one cause took: milliseconds, or the chance of losing by them."""

    cause: Cause
    topic: Topic | None  # Of a pattern, or of the proof that was near a needless guess.
    moves: int
    amount: int
    worst_index: int  # The move to show as an example,
    worst_amount: int  # and what it took.


@dataclass(frozen=True)
class GameCosts:
    bbbv: int
    solved: int
    luck: int  # The chance of surviving its forced guesses with the safest moves.
    costs: list[Cost]

    def amount(self, cause: Cause) -> int:
        return sum([cost.amount for cost in self.costs if cost.cause == cause])

    def moves(self, cause: Cause) -> int:
        return sum([cost.moves for cost in self.costs if cost.cause == cause])


@dataclass(frozen=True)
class _Charge:
    index: int  # Of the move.
    amount: int
    amount_alone: int  # Had it been the game's only move of its cause.


def costs_of(breakdown: Breakdown, moments: list[Moment]) -> GameCosts:
    topics = {moment.index: moment.topic for moment in moments}
    charges: dict[tuple[Cause, Topic | None], list[_Charge]] = {}
    for click in breakdown.timing.clicks:
        topic = topics.get(click.index) if click.cause == "patterns" else None
        charges.setdefault((click.cause, topic), []).append(
            _Charge(click.index, click.ms, click.ms)
        )
    survival = dict.fromkeys(WIN_CAUSES, 1.0)  # However often it occurs, a cause loses one game.
    for lapse in breakdown.lapses:
        topic = _topic_of(breakdown, lapse, topics)
        amount = round(CERTAIN * survival[lapse.cause] * lapse.cost)
        charge = _Charge(lapse.index, amount, round(CERTAIN * lapse.cost))
        charges.setdefault((lapse.cause, topic), []).append(charge)
        survival[lapse.cause] *= 1 - lapse.cost
    costs = [_sum_up(breakdown, cause, topic, moves) for (cause, topic), moves in charges.items()]
    figures, luck = breakdown.review.figures, survival_of_best_moves(breakdown.review)
    return GameCosts(figures.bbbv, figures.solved, round(CERTAIN * luck), costs)


def _topic_of(breakdown: Breakdown, lapse: Lapse, topics: dict[int, Topic]) -> Topic | None:
    judgement = breakdown.review.judgements[lapse.index]
    if lapse.cause == "risk" and judgement is not None and (lapse.distance or 0) <= NEAR:
        return judgement.skill
    return topics.get(lapse.index) if lapse.cause == "missed" else None


def _sum_up(
    breakdown: Breakdown, cause: Cause, topic: Topic | None, charges: list[_Charge]
) -> Cost:
    """Add up the moves of one cause. A flag that no chord used is the better example of flags."""
    unused = [charge for charge in charges if charge.index in breakdown.clicks.unused_flags]
    examples = unused if cause == "flags" and unused else charges
    worst = max(examples, key=lambda charge: charge.amount_alone)
    total = sum([charge.amount for charge in charges])
    return Cost(cause, topic, len(charges), total, worst.index, worst.amount_alone)
