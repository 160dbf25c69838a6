"""Leads from the pattern that a hint or a review names to its lesson, and back."""

from collections.abc import Callable

from minesweeper.app.coach.hints import Hints
from minesweeper.app.game.presenter import Presenter
from minesweeper.app.review.reviewer import Reviewer
from minesweeper.app.review.scene import ReviewScene
from minesweeper.app.signals import Signal
from minesweeper.app.stage.prompt import Offer
from minesweeper.app.stage.view import BoardView
from minesweeper.app.train.lessons import Lessons
from minesweeper.app.train.puzzles import Puzzles
from minesweeper.solver.topics import Topic
from minesweeper.text.course import lesson_on
from minesweeper.text.lessons import Lesson, back_label


class LessonLink:
    def __init__(
        self,
        view: BoardView,
        hints: Hints,
        lessons: Lessons,
        presenter: Presenter,
        reviewer: Reviewer,
        puzzles: Puzzles,
    ) -> None:
        self.lesson: Lesson | None = None
        self.changed: Signal[()] = Signal()
        self._view = view
        self._hints = hints
        self._lessons = lessons
        self._presenter = presenter
        self._reviewer = reviewer
        self._puzzles = puzzles
        hints.named.connect(self._offer)

    def follow(self) -> None:
        if self.lesson is None:
            return
        show_scene, show_hint = self._way_to_scene(), self._hints.bookmark()

        def go_back() -> None:
            show_scene()
            show_hint()

        self._lessons.begin(self.lesson, Offer(back_label(self._view.scene.name), go_back))

    def _offer(self, topic: Topic | None) -> None:
        is_wanted = self._view.scene.name != "lesson"
        self.lesson = lesson_on(topic) if topic is not None and is_wanted else None
        self.changed.emit()

    def _way_to_scene(self) -> Callable[[], None]:
        scene = self._view.scene
        if isinstance(scene, ReviewScene):
            return lambda: self._reviewer.reopen(scene)
        if scene.name == "position":
            return lambda: self._view.show(scene)
        return self._puzzles.reopen if scene.name == "puzzle" else self._presenter.return_to_game
