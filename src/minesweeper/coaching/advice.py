"""The one thing that a player should work on, if any stands clear of chance."""

from dataclasses import dataclass

from minesweeper.coaching.causes import TIME_CAUSES, WIN_CAUSES, Cause, Goal, TimeCause
from minesweeper.coaching.costs import Cost, GameCosts
from minesweeper.coaching.estimate import Estimate
from minesweeper.coaching.excess import excess_ms, routine_click_ms, without_extremes
from minesweeper.coaching.totals import on_whole_board, total_of
from minesweeper.solver.topics import Topic, skill_of

FEWEST_GAMES = 5
_LEAST_SHARE_OF_TIME = 0.05
_FEWEST_WINS = 3  # In 100 games.
_MOST_GAMES_TO_WAIT_FOR = 100
_EXAMPLES = 3
_INTERRUPTION_MS = 60_000
_MOSTLY = 0.75


@dataclass(frozen=True)
class Example:
    game: int  # Its place in the list of games.
    index: int  # Of the move.
    amount: int


@dataclass(frozen=True)
class Advice:
    cause: Cause
    topic: Topic | None
    gain: float  # Milliseconds on a whole board, or wins in 100 games.
    spent_ms: float  # On a whole board. It is 0 for a cause of lost games.
    moves: int  # In all the games.
    is_by_best_games: bool  # The gain is to the player's own best games, and not to the reference.
    examples: list[Example]
    rival: Cause | None = None  # One that costs more, though that could be chance.


@dataclass(frozen=True)
class Conclusion:
    """Advice, or else how many more games it would take to give some. With 0, none is in sight."""

    advice: Advice | None
    games_needed: int = 0


def advise(games: list[GameCosts], goal: Goal) -> Conclusion:
    if len(games) < FEWEST_GAMES:
        return Conclusion(None, FEWEST_GAMES - len(games))
    return _to_be_faster(games) if goal == "faster" else _to_win_more(games)


def _to_be_faster(all_games: list[GameCosts]) -> Conclusion:
    """Advise on any cause but the routine clicks, which are the yardstick."""
    games = [game for game in all_games if not _was_interrupted(game)]
    games = games if 2 * len(games) > len(all_games) else all_games  # Or it is how they play.
    pace = routine_click_ms(games)
    if pace == 0:
        return Conclusion(None)
    times = [float(sum([game.amount(cause) for cause in TIME_CAUSES])) for game in games]
    floor = _LEAST_SHARE_OF_TIME * on_whole_board(games, without_extremes(games, times)).value
    causes = [cause for cause in TIME_CAUSES if cause != "routine"]
    excess = [excess_ms(games, cause, pace) for cause in causes]
    gains = [on_whole_board(games, without_extremes(games, amounts)) for amounts in excess]
    clear = _clear_gains(gains, floor)
    if not clear:
        return Conclusion(None, _games_needed(gains, floor, len(games)))
    chosen = max(clear, key=lambda place: gains[place].value)
    cause = causes[chosen]
    spent, gain = total_of(games, cause).value, on_whole_board(games, excess[chosen]).value
    own_gain = spent - _in_best_games(games, times, cause)
    is_chosen_freely = cause not in ("patterns", "guessing")  # Quick games had few of those.
    is_own = is_chosen_freely and own_gain >= floor and abs(own_gain - gain) <= floor / 2
    topic = _topic_of(games, cause, pace)
    found = _examples(all_games, cause, topic)
    unbroken = [example for example in found if example.amount < _INTERRUPTION_MS]
    examples = (unbroken or found)[:_EXAMPLES]
    gain = own_gain if is_own else gain
    return Conclusion(Advice(cause, topic, gain, spent, _moves(games, cause), is_own, examples))


def _to_win_more(games: list[GameCosts]) -> Conclusion:
    """Advise on the costliest cause, or on an earlier one that chance could as well have put first.

    Lapses are few, so otherwise the advice would change every few games.
    """
    gains = [total_of(games, cause) for cause in WIN_CAUSES]
    clear = _clear_gains(gains, _FEWEST_WINS)
    if not clear:
        return Conclusion(None, _games_needed(gains, _FEWEST_WINS, len(games)))
    largest = max([gains[place] for place in clear], key=lambda gain: gain.value)
    rivals = [WIN_CAUSES[place] for place in clear if not largest.minus(gains[place]).is_clear]
    if "missed" in rivals and _risks_are_like_oversights(games):
        rivals = [cause for cause in rivals if cause != "risk"]
    cause = rivals[0]
    topic = _topic_of(games, cause, 0) if cause == "missed" else None
    gain = gains[WIN_CAUSES.index(cause)].value
    examples = _examples(games, cause, topic)[:_EXAMPLES]
    rival = WIN_CAUSES[gains.index(largest)] if largest.value > gain else None
    return Conclusion(Advice(cause, topic, gain, 0, _moves(games, cause), False, examples, rival))


def _was_interrupted(game: GameCosts) -> bool:
    return max([cost.worst_amount for cost in game.costs], default=0) >= _INTERRUPTION_MS


def _risks_are_like_oversights(games: list[GameCosts]) -> bool:
    """Tell whether most risks had a safe cell near, and count as risks only for coming early."""
    risks = [cost for game in games for cost in game.costs if cost.cause == "risk"]
    near = sum([cost.moves for cost in risks if cost.topic is not None])
    return near >= _MOSTLY * _moves(games, "risk")


def _moves(games: list[GameCosts], cause: Cause) -> int:
    return sum([game.moves(cause) for game in games])


def _clear_gains(gains: list[Estimate], floor: float) -> list[int]:
    """Return the places of the gains that reach the floor and stand clear of chance."""
    return [place for place, gain in enumerate(gains) if gain.value >= floor and gain.is_clear]


def _games_needed(gains: list[Estimate], floor: float, games: int) -> int:
    """Say after how many more games like these one of the gains would stand clear, or else 0."""
    promising = [gain for gain in gains if gain.value > floor]
    in_all = [games * (gain.margin / gain.value) ** 2 for gain in promising]
    if not in_all or min(in_all) > _MOST_GAMES_TO_WAIT_FOR:
        return 0
    return max(int(min(in_all)) + 1 - games, 1)


def _in_best_games(games: list[GameCosts], times: list[float], cause: TimeCause) -> float:
    """Return what a cause takes on a usual board in the quickest quarter of the games."""
    far_along = [i for i, game in enumerate(games) if game.solved >= max(game.bbbv / 2, 1)]
    quickest_first = sorted(far_along, key=lambda index: times[index] / games[index].solved)
    best = [games[index] for index in quickest_first[: len(far_along) // 4]]
    if len(best) < _EXAMPLES:
        return total_of(games, cause).value
    rate = sum([game.amount(cause) for game in best]) / sum([game.solved for game in best])
    return rate * sum([game.bbbv for game in games]) / len(games)


def _topic_of(games: list[GameCosts], cause: Cause, allowed_per_move: float) -> Topic | None:
    """Name a pattern that has most of the cause's cost, or else the skill that costs most."""
    by_skill: dict[Topic, float] = {}
    by_pattern: dict[Topic, float] = {}
    for cost in [cost for game in games for cost in game.costs if cost.cause == cause]:
        if cost.topic is not None:
            skill, amount = skill_of(cost.topic), cost.amount - allowed_per_move * cost.moves
            by_skill[skill] = by_skill.get(skill, 0) + amount
            if cost.topic != skill:
                by_pattern[cost.topic] = by_pattern.get(cost.topic, 0) + amount
    if not by_skill:
        return None
    half = sum([max(amount, 0) for amount in by_skill.values()]) / 2
    leading = [topic for topic in sorted(by_pattern) if by_pattern[topic] > half]
    return leading[0] if leading else max(sorted(by_skill), key=lambda skill: by_skill[skill])


def _examples(games: list[GameCosts], cause: Cause, topic: Topic | None) -> list[Example]:
    """List each game's worst move of a cause, the worst of all first."""

    def fits(cost: Cost) -> bool:
        topics = () if cost.topic is None else (cost.topic, skill_of(cost.topic))
        return cost.cause == cause and topic in (None, *topics)

    found = []
    for place, game in enumerate(games):
        costs = [cost for cost in game.costs if fits(cost)]
        if costs:
            worst = max(costs, key=lambda cost: cost.worst_amount)
            found.append(Example(place, worst.worst_index, worst.worst_amount))
    return sorted(found, key=lambda example: -example.amount)
