"""Where a game's time went. The time before each click has one cause, so the causes add up."""

from dataclasses import dataclass

from minesweeper.coaching.causes import TIME_CAUSES, TimeCause
from minesweeper.coaching.clicks import Clicks
from minesweeper.solver.review import Review

_FAR = 4  # King's moves from the last click.
_SLOWEST_KEPT = 5
# A slow click takes both this many routine ones, and this much longer than one.
_SLOW_TIMES = 2.5
_SLOW_BY_MS = 500
_WITHOUT_PACE_MS = 1000  # Stands in for a routine click in a game that has none.


@dataclass(frozen=True)
class TimedClick:
    index: int  # Of the move.
    cause: TimeCause
    ms: int  # Since the last click,
    came_from: int  # which was on this cell.


class Timing:
    """The clicks of a game from its first reveal on, each with its time and its cause."""

    def __init__(self, clicks: list[TimedClick]) -> None:
        self.clicks = clicks
        routine = sorted([click.ms for click in clicks if click.cause == "routine"])
        self.pace_ms = routine[(len(routine) - 1) // 2] if routine else 0  # The median.
        self.yardstick_ms = self.pace_ms or _WITHOUT_PACE_MS
        self._by_index = {click.index: click for click in clicks}
        slow = [click for click in clicks if self.is_slow(click)]
        self.slowest = sorted(slow, key=lambda click: -click.ms)[:_SLOWEST_KEPT]

    def click_at(self, index: int) -> TimedClick | None:
        return self._by_index.get(index)

    def is_slow(self, click: TimedClick) -> bool:
        """Tell whether a click took far longer than this player's routine ones in this game."""
        return click.ms >= max(self.yardstick_ms * _SLOW_TIMES, self.yardstick_ms + _SLOW_BY_MS)

    def slow_click_at(self, index: int) -> TimedClick | None:
        click = self.click_at(index)
        return click if click is not None and self.is_slow(click) else None

    def ms_by_cause(self) -> dict[TimeCause, int]:
        return {
            cause: sum([click.ms for click in self.clicks if click.cause == cause])
            for cause in TIME_CAUSES
        }


def time_clicks(review: Review, clicks: Clicks) -> Timing:
    moves, board = review.recording.moves, review.recording.layout.board
    reveals = [i for i in clicks.made if moves[i].kind == "reveal" and i not in clicks.wasted]
    if not reveals:
        return Timing([])
    timed = []
    last_ms, last_cell = 0, moves[reveals[0]].cell  # The clock starts with the first reveal.
    for index in [index for index in clicks.made if index > reveals[0]]:
        move = moves[index]
        cell = last_cell if move.kind == "validate" else move.cell
        is_far = board.screen_distance(last_cell, cell) >= _FAR
        cause = "waste" if index in clicks.wasted else _cause_of(review, index, is_far)
        timed.append(TimedClick(index, cause, move.ms - last_ms, last_cell))
        last_ms, last_cell = move.ms, cell
    return Timing(timed)


def _cause_of(review: Review, index: int, is_far: bool) -> TimeCause:
    """Name the cause of the time before a click that was not wasted."""
    judgement = review.judgements[index]
    if is_far:
        return "searching"
    if review.recording.moves[index].kind == "flag":
        return "flags"
    if judgement is not None and judgement.chance > 0:
        return "guessing"
    return "routine" if judgement is None or judgement.skill == "one-clue" else "patterns"
