"""Reviews a game once, however many parts ask: the result card, the history and Review."""

from minesweeper.base.tasks import SharedTask, Task
from minesweeper.coaching.breakdown import Breakdown, break_down
from minesweeper.coaching.moments import Moment, find_moments
from minesweeper.rules.recording import Recording
from minesweeper.solver.review import Review, review

_MAX_CELLS_STUDIED = 2500  # On larger boards, one step of the solver could hold up a click.
_GAMES_KEPT = 4


def is_studied(recording: Recording) -> bool:
    """Tell whether a game is taken apart by cause and skill without the player asking."""
    return recording.layout.board.area <= _MAX_CELLS_STUDIED and not recording.mines_moved


class _SharedReview:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.review = SharedTask(lambda: review(recording))
        self.breakdown = SharedTask(self._break_down)
        self.moments = SharedTask(self._find_moments)

    def _break_down(self) -> Task[Breakdown]:
        return (yield from break_down((yield from self.review.result())))

    def _find_moments(self) -> Task[list[Moment]]:
        return (yield from find_moments((yield from self.breakdown.result())))


class ReviewCache:
    def __init__(self) -> None:
        self._latest: list[_SharedReview] = []

    def review(self, recording: Recording) -> Task[Review]:
        return self._work_on(recording).review.result()

    def breakdown(self, recording: Recording) -> Task[Breakdown]:
        return self._work_on(recording).breakdown.result()

    def moments(self, recording: Recording) -> Task[list[Moment]]:
        return self._work_on(recording).moments.result()

    def _work_on(self, recording: Recording) -> _SharedReview:
        for work in self._latest:
            if work.recording == recording:
                return work
        self._latest = [_SharedReview(recording), *self._latest][:_GAMES_KEPT]
        return self._latest[0]
