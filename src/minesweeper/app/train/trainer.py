"""The ways into training: the Train screen's buttons, the address, and the offer to a newcomer."""

from minesweeper.app.game.tab_follower import TabFollower
from minesweeper.app.stage.messages import Messages
from minesweeper.app.train.daily import Daily
from minesweeper.app.train.exercises import Exercises
from minesweeper.app.train.lessons import Lessons
from minesweeper.app.train.puzzles import Puzzles
from minesweeper.app.train.screen import TrainScreen
from minesweeper.base.errors import InputError
from minesweeper.formats.address import address_parts, read_seed
from minesweeper.formats.days import read_day
from minesweeper.solver.topics import Topic, topic_of
from minesweeper.text.lessons import Lesson


class Trainer:
    def __init__(
        self,
        screen: TrainScreen,
        exercises: Exercises,
        puzzles: Puzzles,
        lessons: Lessons,
        daily: Daily,
        tab_follower: TabFollower,
        messages: Messages,
    ) -> None:
        self._screen = screen
        self._exercises = exercises
        self._puzzles = puzzles
        self._lessons = lessons
        self._daily = daily
        self._tab_follower = tab_follower
        self._messages = messages
        tab_follower.training_wanted.connect(self.follow_address)

    def practise(self, topic: Topic | None) -> None:
        """With what was missed of that topic, or of any."""
        self._screen.close()
        exercises = self._exercises
        self._puzzles.begin(exercises.mixed_set(topic), lambda: exercises.mixed_set(topic))

    def take_lesson(self, lesson: Lesson) -> None:
        self._screen.close()
        self._lessons.begin(lesson)

    def play_daily(self, day: int) -> None:
        self._screen.close()
        self._daily.open(day)

    def follow_address(self) -> None:
        """If it asks for a puzzle or a daily board. A bad one changes nothing."""
        parts = address_parts(self._tab_follower.training_address)
        try:
            if "daily" in parts:
                daily = parts["daily"]
                self.play_daily(read_day(daily) if daily else self._daily.today())
            elif "puzzle" in parts:
                self._open_puzzles(parts["puzzle"], parts.get("seed"))
        except InputError as error:
            self._tab_follower.show_match_address()
            self._messages.refuse(error)

    def _open_puzzles(self, slug: str, seed: str | None) -> None:
        topic = topic_of("-".join(slug.lower().split()))
        if topic is None:
            raise InputError("bad-topic", given=slug)
        sources = self._exercises.fresh_set(topic, None if seed is None else read_seed(seed))
        self._screen.close()
        self._puzzles.begin(sources, lambda: self._exercises.fresh_set(topic))
