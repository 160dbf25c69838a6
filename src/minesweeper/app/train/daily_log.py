"""Notes how the first attempt at each daily board went."""

from dataclasses import replace

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.match import Match
from minesweeper.app.ports import Calendar, Clock
from minesweeper.app.signals import Signal
from minesweeper.app.storage.training import TrainingStore
from minesweeper.app.train.daily import day_of_match
from minesweeper.formats.days import read_day
from minesweeper.formats.training import Attempt, DayOutcome


def streak(days: dict[int, Attempt], today: int) -> int:
    """Count the days in a row that were won on time. Today breaks the run only once it is lost."""
    is_open = today not in days or days[today].outcome == "started"
    day = last = today - 1 if is_open else today
    while day in days and days[day].outcome == "won" and days[day].on_time:
        day -= 1
    return last - day


class DailyLog:
    def __init__(
        self, controller: Controller, training: TrainingStore, clock: Clock, calendar: Calendar
    ) -> None:
        self.ending_noted: Signal[Match] = Signal()
        self._training = training
        self._date = clock.date
        self._calendar = calendar
        controller.moved.connect(lambda match, _: self._note(match))
        controller.became_assisted.connect(self._note)
        controller.ended.connect(self.ending_noted.emit)

    def today(self) -> int:
        return read_day(self._calendar.local_time(self._date())[:10])  # Without the time.

    def attempts(self) -> dict[int, Attempt]:
        return self._training.read().days

    def _note(self, match: Match) -> None:
        """Record that a daily attempt has begun, and later the first win, loss or help in it."""
        day, state = day_of_match(match), match.game.state
        if day is None:
            return
        old = self.attempts().get(day)
        ending: DayOutcome = state if state == "won" or state == "lost" else "started"
        outcome: DayOutcome = "helped" if match.assisted else ending
        if old is None or (old.outcome == "started" and outcome != "started"):
            on_time = 0 <= day - self.today() <= 1  # The board is today's or tomorrow's.
            attempt = old or Attempt(outcome, 0, self._date(), on_time)
            self._training.note_attempt(
                day, replace(attempt, outcome=outcome, time_ms=match.elapsed_ms())
            )
