"""What a game has to teach: on the result card, and at the stops of its review."""

from dataclasses import dataclass

from minesweeper.app.game.controller import Controller
from minesweeper.app.history.skills import spot_id
from minesweeper.app.history.summaries import imported_id
from minesweeper.app.review.playback import Playback
from minesweeper.app.review.result_card import ResultCard
from minesweeper.app.review.reviewer import Reviewer
from minesweeper.app.runner import TaskRunner
from minesweeper.app.signals import Signal
from minesweeper.app.stage.prompt import Offer, Prompt
from minesweeper.app.train.exercises import Exercises
from minesweeper.app.train.puzzles import Puzzles
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.rules.recording import Recording
from minesweeper.solver.moments import Moment, find_moments, is_spot, spots_by_usefulness
from minesweeper.solver.puzzles import puzzle_at, solve
from minesweeper.solver.review import Review
from minesweeper.solver.topics import Topic
from minesweeper.text import train as words

_SPOTS_TRIED = 3


@dataclass(frozen=True)
class _Lesson:
    game_id: str
    recording: Recording
    moment: Moment


class PracticeSuggestion:
    def __init__(
        self,
        controller: Controller,
        card: ResultCard,
        reviewer: Reviewer,
        exercises: Exercises,
        puzzles: Puzzles,
        prompt: Prompt,
        runner: TaskRunner,
    ) -> None:
        self.text = ""
        self.changed: Signal[()] = Signal()
        self._controller = controller
        self._exercises = exercises
        self._puzzles = puzzles
        self._prompt = prompt
        self._runner = runner
        self._lesson: _Lesson | None = None
        card.reviewed.connect(self._look_for_lesson)
        for signal in (controller.started, controller.undid):
            signal.connect(lambda _: self._show(None))
        reviewer.opened.connect(self._follow_review)

    def find_it(self) -> None:
        if self._lesson is not None:
            lesson, moment = self._lesson, self._lesson.moment
            self._practise(lesson.game_id, moment.topic, lesson.recording, moment.index)

    def _look_for_lesson(self, judged: Review) -> None:
        if self._lesson is None:
            self._runner.start("verdict", self._most_useful(judged), self._show)

    def _most_useful(self, judged: Review) -> Task[_Lesson | None]:
        for moment in spots_by_usefulness((yield from find_moments(judged)))[:_SPOTS_TRIED]:
            try:
                yield from solve((yield from puzzle_at(judged.recording, moment.index)))
            except InputError:
                continue
            return _Lesson(self._controller.match.id, judged.recording, moment)
        return None

    def _show(self, lesson: _Lesson | None) -> None:
        self._lesson = lesson
        self.text = "" if lesson is None else words.practice_suggestion(lesson.moment)
        self.changed.emit()

    def _follow_review(self, playback: Playback) -> None:
        playback.changed.connect(lambda: self._offer_puzzle(playback))
        self._offer_puzzle(playback)

    def _offer_puzzle(self, playback: Playback) -> None:
        scene = playback.scene
        judgement, recording, index = scene.judgement(), scene.review.recording, scene.played
        if playback.playing or judgement is None or not is_spot(scene.review, index):
            self._prompt.clear()
            return
        skill = judgement.skill or "guess"

        def practise() -> None:
            self._practise(scene.game_id or imported_id(recording), skill, recording, index)

        self._prompt.offer(None, Offer(words.as_puzzle(), practise))

    def _practise(self, game_id: str, topic: Topic, recording: Recording, index: int) -> None:
        exercises = self._exercises
        sources = exercises.spot_set(spot_id(game_id, index), topic, recording, index)
        self._puzzles.begin(sources, lambda: exercises.mixed_set(topic))
