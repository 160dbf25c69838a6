"""The daily board: one no-guess layout for each date, on which the first attempt counts.

It is a match like any other, so it is saved, kept and reviewed. The records pass it over.
"""

from dataclasses import replace

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.match import Match
from minesweeper.app.game.opener import GameOpener
from minesweeper.app.game.requests import LastShown
from minesweeper.app.game.stored_game import StoredGame
from minesweeper.app.history.history import History
from minesweeper.app.ports import Calendar, Clock, Outbox, Tab
from minesweeper.app.runner import TaskRunner
from minesweeper.app.signals import Signal
from minesweeper.app.stage.messages import Messages
from minesweeper.app.stage.prompt import Offer, Prompt
from minesweeper.app.stage.view import BoardView
from minesweeper.app.storage.training import TrainingStore
from minesweeper.base.errors import InputError
from minesweeper.base.rng import Rng
from minesweeper.base.tasks import Task
from minesweeper.formats.address import daily_address
from minesweeper.formats.days import read_day, weekday, write_day
from minesweeper.formats.origin import DAILY_BOARD
from minesweeper.formats.save import Save
from minesweeper.formats.training import Attempt, DayOutcome
from minesweeper.rules.options import Grade, Options
from minesweeper.rules.size import Size
from minesweeper.solver.deal import deal
from minesweeper.solver.errors import TooDenseError
from minesweeper.text import daily as words

# From Monday on. Changing these, or the dealer, changes the boards; a test holds some to their ids.
_WEEK: list[tuple[Size, Grade]] = [
    (Size(8, 8, 10), "gentle"),
    (Size(9, 10, 14), "gentle"),
    (Size(9, 11, 17), "standard"),
    (Size(10, 12, 22), "standard"),
    (Size(10, 13, 26), "standard"),
    (Size(10, 13, 26), "hard"),
    (Size(10, 14, 30), "hard"),
]


def deal_daily(day: int) -> Task[Save]:
    """With no limit of time, since a slow device must get the same board."""
    size, grade = _WEEK[weekday(day)]
    options, rng = Options(size, grade=grade), Rng(day)
    board = options.board()
    while True:
        start = (2 + rng.below(size.height - 4)) * size.width + 2 + rng.below(size.width - 4)
        try:
            layout = yield from deal(options, board, rng.below(10**9), start, lambda: 0)
        except TooDenseError:
            continue
        return Save(options, layout, [], [], start)


def streak(days: dict[int, Attempt], today: int) -> int:
    """Days in a row that were won on time. Today does not break it until it is lost."""
    is_open = today not in days or days[today].outcome == "started"
    day = last = today - 1 if is_open else today
    while day in days and days[day].outcome == "won" and days[day].on_time:
        day -= 1
    return last - day


class Daily:
    def __init__(
        self,
        controller: Controller,
        opener: GameOpener,
        view: BoardView,
        history: History,
        notes: TrainingStore,
        prompt: Prompt,
        messages: Messages,
        clock: Clock,
        tab: Tab,
        calendar: Calendar,
        outbox: Outbox,
    ) -> None:
        self.dealing = TaskRunner(clock, messages.refuse)
        self.not_copied: Signal[str] = Signal()
        self._controller = controller
        self._opener = opener
        self._view = view
        self._history = history
        self._notes = notes
        self._prompt = prompt
        self._messages = messages
        self._date = clock.date
        self._tab = tab
        self._calendar = calendar
        self._outbox = outbox
        view.leaving.connect(self.dealing.drop_all)
        controller.started.connect(self._introduce)
        view.laid_out.connect(self._offer)
        controller.moved.connect(lambda match, _: self._note(match))
        controller.assisted.connect(self._note)
        controller.ended.connect(lambda _: self._offer())

    def today(self) -> int:
        return read_day(self._calendar.local_time(self._date())[:10])

    def open(self, day: int) -> None:
        self.dealing.start("deal", self._game_of(day), self._opener.open)

    def copy_result(self, day: int) -> None:
        days = self._notes.read().days
        link = self._tab.link_to(daily_address(day))
        run = streak(days, day) if days[day].on_time else 0
        text = words.result_to_share(day, days[day], run, link)
        self._outbox.copy(
            text, lambda: self._messages.add(words.copied()), lambda: self.not_copied.emit(text)
        )

    def _game_of(self, day: int) -> Task[StoredGame]:
        """Where the day was begun and its game is gone, the layout has been seen."""
        game_id = f"{DAILY_BOARD.id_prefix}{write_day(day)}"
        yield from self._history.load()
        kept = self._history.find(game_id)
        if kept is not None:
            filed = yield from self._history.open(kept)
            save = filed.sequel or replace(filed.save, assisted=kept.assisted)
        else:
            save = yield from deal_daily(day)
            save = replace(save, assisted=day in self._notes.read().days)
        return StoredGame(game_id, save, daily_address(day))

    def _introduce(self, match: Match) -> None:
        day = _day_of(match)
        if day is not None and not match.moves:
            self._messages.say(words.introduction(day, match.options))

    def _note(self, match: Match) -> None:
        day, state = _day_of(match), match.game.state
        if day is None:
            return
        old = self._notes.read().days.get(day)
        ending: DayOutcome = state if state == "won" or state == "lost" else "started"
        outcome: DayOutcome = "helped" if match.assisted else ending
        if old is None or old.outcome == "started" != outcome:
            attempt = old or Attempt(outcome, 0, self._date(), 0 <= day - self.today() <= 1)
            noted = replace(attempt, outcome=outcome, time_ms=match.elapsed_ms())
            self._notes.note_attempt(day, noted)

    def _offer(self) -> None:
        match = self._controller.match
        day = _day_of(match)
        if day is not None and self._view.scene.name == "play":
            days = self._notes.read().days
            back = Offer(words.back_to_my_game(), lambda: self._opener.open(LastShown()))
            has_result = match.game.over and day in days
            label = words.copy_label(streak(days, self.today()))
            self._prompt.offer(
                Offer(label, lambda: self.copy_result(day)) if has_result else None, back
            )


def _day_of(match: Match) -> int | None:
    try:
        day = match.id.removeprefix(DAILY_BOARD.id_prefix)
        return read_day(day) if match.origin is DAILY_BOARD else None
    except InputError:  # The id may come from an edited backup.
        return None
