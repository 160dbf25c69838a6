"""The ways into training: the Train screen's buttons, and the address."""

from minesweeper.app.game.router import Router
from minesweeper.app.train.daily import DailyBoards
from minesweeper.app.train.lessons import Lessons
from minesweeper.app.train.puzzles import Puzzles
from minesweeper.app.train.screen import TrainScreen
from minesweeper.base.errors import InputError
from minesweeper.base.untrusted import whole_number
from minesweeper.formats.address import DailyRoute, LessonRoute, PuzzleRoute, read_seed
from minesweeper.formats.days import read_day
from minesweeper.solver.topics import Topic, topic_of
from minesweeper.text.course import lesson_named
from minesweeper.text.lessons import Lesson


class Trainer:
    def __init__(
        self,
        screen: TrainScreen,
        puzzles: Puzzles,
        lessons: Lessons,
        daily: DailyBoards,
        router: Router,
    ) -> None:
        self._screen = screen
        self._puzzles = puzzles
        self._lessons = lessons
        self._daily = daily
        self._router = router
        router.training_wanted.connect(self.follow_address)

    def practise(self, topic: Topic | None) -> None:
        self._screen.close()
        self._puzzles.practise(topic)

    def take_lesson(self, lesson: Lesson) -> None:
        self._screen.close()
        self._lessons.begin(lesson)

    def play_daily(self, day: int) -> None:
        self._screen.close()
        self._daily.open(day)

    def play_today(self) -> None:
        """Open the board of the day that it is now, which the screen may not show yet."""
        self.play_daily(self._screen.today())

    def follow_address(self) -> None:
        """Open the training that the address asks for, or refuse a bad one."""
        route = self._router.training
        try:
            if isinstance(route, DailyRoute):
                self.play_daily(read_day(route.date) if route.date else self._screen.today())
            elif isinstance(route, LessonRoute):
                self._open_lesson(route)
            elif isinstance(route, PuzzleRoute):
                self._open_puzzles(route)
        except InputError as error:
            self._router.refuse(error)

    def _open_lesson(self, route: LessonRoute) -> None:
        lesson, number = lesson_named(route.name.lower()), whole_number(route.page)
        if lesson is None:
            raise InputError("bad-lesson", given=route.name)
        if number is None or not 1 <= number <= len(lesson.pages):
            raise InputError("bad-page", pages=len(lesson.pages), given=route.page)
        self._screen.close()
        self._lessons.begin(lesson, page=number - 1)

    def _open_puzzles(self, route: PuzzleRoute) -> None:
        topic = topic_of("-".join(route.topic.lower().split()))
        if topic is None:
            raise InputError("bad-topic", given=route.topic)
        first_seed = None if route.seed is None else read_seed(route.seed)
        self._screen.close()
        self._puzzles.begin_fresh(topic, first_seed, route.address)
