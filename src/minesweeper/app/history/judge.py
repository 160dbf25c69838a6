"""Judges the games in the history and keeps it within its limits, whenever the page is idle."""

from dataclasses import replace

from minesweeper.app.game.records import Records
from minesweeper.app.history.history import History
from minesweeper.app.history.limits import trim
from minesweeper.app.history.skills import NO_SKILLS, write_skills, write_spots
from minesweeper.app.runner import TaskRunner
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.history.summary import Summary
from minesweeper.solver.moments import find_moments
from minesweeper.solver.review import review

MAX_CELLS = 2500  # On larger boards, one step of the solver could hold up a click.


def _waiting(games: list[Summary]) -> list[Summary]:
    return [game for game in games if game.waits_to_be_judged]


class Judge:
    """`idle` runs tasks only while nobody is playing."""

    def __init__(self, history: History, records: Records, idle: TaskRunner) -> None:
        self._history = history
        self._records = records
        self._idle = idle
        self._due = False
        history.changed.connect(self._wake)
        self._wake()

    def _wake(self) -> None:
        if not self._due:
            self._due = True
            self._idle.queue("history", self._work())

    def _work(self) -> Task[None]:
        """The newest game is always next."""
        history = self._history
        yield from trim(history, self._records.all())
        games = _waiting(history.games())
        while games:
            for game in games[:20]:
                yield from history.amend(game, (yield from self._judged(game)))
            games = _waiting(history.games())
        self._due = False

    def _judged(self, game: Summary) -> Task[Summary]:
        try:
            recording = (yield from self._history.open(game)).save.recording()
        except InputError:  # Opening it will say what is wrong.
            return replace(game, judged=True, skills=NO_SKILLS)
        if recording.mines_moved or recording.layout.board.area > MAX_CELLS:
            return replace(game, judged=True, skills=NO_SKILLS)
        judged = yield from review(recording)
        moments = yield from find_moments(judged)
        return replace(
            game,
            judged=True,
            mistakes=len(judged.mistakes()),
            bad_luck=judged.verdict == "bad luck",
            skills=write_skills(moments),
            spots=write_spots(moments),
        )
