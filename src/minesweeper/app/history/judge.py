"""Judges the games in the history and keeps it within its limits, whenever the page is idle."""

from dataclasses import replace

from minesweeper.app.game.records import Records
from minesweeper.app.history.costs import write_costs
from minesweeper.app.history.history import History
from minesweeper.app.history.limits import trim
from minesweeper.app.history.reviews import ReviewCache, is_studied
from minesweeper.app.history.skills import write_skills, write_spots
from minesweeper.app.runner import TaskRunner
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.coaching.costs import costs_of
from minesweeper.coaching.moments import spots_of
from minesweeper.formats.history.summary import NOTHING_TO_TELL, Summary

_GAMES_PER_LOOK = 20  # Then it looks again for newer ones.


def _waiting(games: list[Summary]) -> list[Summary]:
    return [game for game in games if game.waits_to_be_judged]


class Judge:
    def __init__(
        self, history: History, records: Records, reviews: ReviewCache, idle: TaskRunner
    ) -> None:
        self._history = history
        self._records = records
        self._reviews = reviews
        self._idle = idle
        self._is_queued = False
        history.changed.connect(self._wake)
        self._wake()

    def _wake(self) -> None:
        if not self._is_queued:
            self._is_queued = True
            self._idle.queue("history", self._judge_all())

    def _judge_all(self) -> Task[None]:
        """Judge every game that waits for it, the newest first."""
        history = self._history
        yield from trim(history, self._records.all())
        games = _waiting(history.games())
        while games:
            for game in games[:_GAMES_PER_LOOK]:
                yield from history.amend(game, (yield from self._with_judgement(game)))
            games = _waiting(history.games())
        self._is_queued = False

    def _with_judgement(self, game: Summary) -> Task[Summary]:
        """Return the summary marked as judged, with what a review finds if one can be made."""
        unjudgeable = replace(game, judged=True, skills=NOTHING_TO_TELL, causes=NOTHING_TO_TELL)
        try:
            recording = (yield from self._history.open(game)).as_counted.recording()
        except InputError:  # Opening it will say what is wrong.
            return unjudgeable
        if not (is_studied(recording) and game.origin.shows_habits):
            return unjudgeable
        breakdown = yield from self._reviews.breakdown(recording)
        moments = yield from self._reviews.moments(recording)
        return replace(
            game,
            judged=True,
            mistakes=len(breakdown.mistakes()),
            bad_luck=breakdown.review.verdict == "bad luck",
            skills=write_skills(moments),
            spots=write_spots(spots_of(breakdown, moments)),
            causes=write_costs(costs_of(breakdown, moments)),
        )
