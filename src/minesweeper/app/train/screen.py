"""The Train screen: one recommendation, and all else that there is to practise."""

from dataclasses import dataclass

from minesweeper.app.game.dialog_pause import DialogPause
from minesweeper.app.game.pausing_screen import PausingScreen
from minesweeper.app.history.history import History
from minesweeper.app.history.skills import games_to_learn_from, tallies_in
from minesweeper.app.storage.training import TrainingStore
from minesweeper.app.train.daily_log import DailyLog, streak
from minesweeper.app.train.exercises import Exercises
from minesweeper.base.tasks import Task
from minesweeper.formats.history.summary import OWN
from minesweeper.formats.training import Attempt
from minesweeper.solver.profile import Weakness, weakest_topic
from minesweeper.solver.topics import skill_of
from minesweeper.text.train import RecommendationBasis

_DAYS_SHOWN = 14
_GAMES_CHECKED = 100  # For those that are yet to be judged.


@dataclass(frozen=True)
class Plan:
    weakness: Weakness | None
    evidence: RecommendationBasis
    to_revisit: int
    offers_revisit: bool  # Unless practising the weakness brings all of those back anyway.
    lessons_done: list[str]
    days: list[tuple[int, Attempt | None]]  # Up to today.
    streak: int

    @property
    def today(self) -> int:
        return self.days[-1][0]


class TrainScreen(PausingScreen):
    def __init__(
        self,
        history: History,
        training: TrainingStore,
        exercises: Exercises,
        daily: DailyLog,
        pause: DialogPause,
    ) -> None:
        super().__init__(pause)
        self.plan: Plan | None = None  # Until it is first opened.
        self._history = history
        self.today = daily.today
        self._attempts = daily.attempts
        self._training = training
        self._exercises = exercises
        self._refresh_due = False
        history.changed.connect(self.refresh)

    def open(self) -> None:
        self._history.chores.queue("history", self._make_plan(), self._begin)

    def refresh(self) -> None:
        """Make the plan again, if the screen is open."""
        if self.is_open and not self._refresh_due:
            self._refresh_due = True
            self._history.chores.queue("history", self._make_plan(), self._update)

    def _begin(self, plan: Plan) -> None:
        self.plan = plan
        self._show()

    def _update(self, plan: Plan) -> None:
        self.plan, self._refresh_due = plan, False
        if self.is_open:
            self.changed.emit()

    def _make_plan(self) -> Task[Plan]:
        """Work out what to recommend, what is due, and how the last daily boards went."""
        yield from self._history.load()
        everyones = self._history.games()
        games = games_to_learn_from(everyones)
        attempts, today = self._attempts(), self.today()
        waiting = [game for game in everyones[:_GAMES_CHECKED] if game.waits_to_be_judged]
        player = games[0].player if games else OWN
        weakness = weakest_topic([tallies_in(game) for game in games])
        practised = None if weakness is None else weakness.tally.topic
        waiting_topics = [topic for topic, _ in self._exercises.to_revisit()]
        return Plan(
            weakness,
            RecommendationBasis(len(games), player, len(waiting)),
            len(waiting_topics),
            any(practised not in (topic, skill_of(topic)) for topic in waiting_topics),
            self._training.read().lessons,
            [(day, attempts.get(day)) for day in range(today - _DAYS_SHOWN + 1, today + 1)],
            streak(attempts, today),
        )
