"""Sets of puzzles. The later ones are made while the player looks at the first."""

from collections.abc import Callable

from minesweeper.app.coach.hints import Hints
from minesweeper.app.history.skills import spot_id
from minesweeper.app.ports import Clock
from minesweeper.app.runner import TaskRunner
from minesweeper.app.stage.prompt import Offer
from minesweeper.app.stage.stage import Stage
from minesweeper.app.storage.practice_log import PracticeLog
from minesweeper.app.train.exercises import SET_SIZE, Exercise, Exercises, Maker
from minesweeper.app.train.puzzle_scene import PuzzleScene
from minesweeper.app.train.results import note_result
from minesweeper.base.tasks import WAITING, SharedTask, Task
from minesweeper.rules.layout import Layout
from minesweeper.rules.recording import Recording
from minesweeper.solver.answers import Comparison, Guess, Proof
from minesweeper.solver.puzzles import compare_answer, layout_with_mine
from minesweeper.solver.topics import Topic
from minesweeper.text import train as words
from minesweeper.text.captions import marks_by_cell
from minesweeper.text.drills import result_to_beat
from minesweeper.text.sentences import paragraph


class _PuzzleSet:
    def __init__(
        self,
        makers: list[Maker],
        more: Callable[[], list[Maker]],
        topic: Topic | None = None,
        address: str = "",
        is_seeded: bool = False,
    ) -> None:
        self.topic = topic
        self.is_seeded = is_seeded  # It could have been prepared for, and so sets no best.
        self.ms = 0  # How long the answers took.
        self.compared_with_best = ""  # Once it is finished.
        self.exercises = [SharedTask(maker) for maker in makers]
        self.more = more  # It gives the makers of each set after this one.
        self.address = address  # That which asked for it, if one did.
        self.following: _PuzzleSet | None = None  # Once this one is finished.
        self.solved: list[bool] = []  # For each that has been answered.

    @property
    def is_finished(self) -> bool:
        return len(self.solved) == len(self.exercises)

    @property
    def scored_topic(self) -> Topic | None:
        """Return the topic that the set has a result for. A mixed or a short set has none."""
        return self.topic if len(self.exercises) >= SET_SIZE else None


class Puzzles:
    """Leads through a set. `making` has the puzzle that is waited for, and so shows progress."""

    def __init__(
        self, stage: Stage, hints: Hints, exercises: Exercises, log: PracticeLog, clock: Clock
    ) -> None:
        self.making = TaskRunner(clock, stage.messages.refuse)
        self._ahead = TaskRunner(clock, stage.messages.refuse)
        self._stage = stage
        self._hints = hints
        self._exercises = exercises
        self._log = log
        self._now = clock.now
        self._asked_at = 0
        self._set = _PuzzleSet([], list)  # That of the puzzle on show.
        stage.leaving.connect(self.making.drop_all)
        stage.leaving.connect(self._ahead.drop_all)

    def practise(self, topic: Topic | None) -> None:
        """Begin with what was missed of this topic, or of any, mixed with fresh puzzles."""
        self._begin(self._exercises.mixed_set(topic), topic)

    def begin_fresh(self, topic: Topic, seed: int | None, address: str) -> None:
        makers = self._exercises.fresh_set(topic, seed)

        def more() -> list[Maker]:
            return self._exercises.fresh_set(topic)

        self._go_on_with(_PuzzleSet(makers, more, topic, address, is_seeded=seed is not None))

    def begin_at_move(self, game_id: str, topic: Topic, recording: Recording, index: int) -> None:
        """Begin with the position before this move of a game."""
        makers = self._exercises.spot_set(spot_id(game_id, index), topic, recording, index)
        self._begin(makers, topic)

    def _begin(self, makers: list[Maker], topic: Topic | None) -> None:
        self._go_on_with(_PuzzleSet(makers, lambda: self._exercises.mixed_set(topic), topic))

    def _go_on(self) -> None:
        self._go_on_with(self._set.following or self._set)

    def _go_on_with(self, puzzles: _PuzzleSet) -> None:
        """Show the set's first unanswered puzzle, as soon as that has been made."""

        def present(exercise: Exercise) -> None:
            self._set = puzzles
            self._show(
                PuzzleScene(self._stage, exercise, puzzles.address, self._answer, self._show)
            )

        self._ahead.drop_all()
        self.making.start("puzzle", puzzles.exercises[len(puzzles.solved)].result(), present)

    def _show(self, scene: PuzzleScene) -> None:
        self._stage.messages.clear()
        self._stage.show(scene)
        self._ahead.queue("puzzle", _make_ahead(self._set.exercises))
        if scene.state == "open":
            exercise, number = scene.exercise, len(self._set.solved) + 1
            is_guess = not isinstance(exercise.solution.hint, Proof)
            count = len(self._set.exercises)
            task = words.task(exercise.topic, exercise.source, is_guess, number, count)
            opened, topic = exercise.puzzle.opened, self._set.scored_topic
            to_beat = result_to_beat(topic, self._log.best(topic)) if topic and number == 1 else ""
            why_open = words.why_more_is_open(opened) if opened else ""
            self._stage.messages.say(paragraph(task, why_open, to_beat))
            self._asked_at = self._now()
            self._stage.view.point_at([exercise.puzzle.near])
            self._stage.view.ask_for_focus()
        else:
            self._explain(scene)

    def _answer(self, scene: PuzzleScene, cells: list[int]) -> None:
        """Judge the cells that the player revealed. Where a proof exists, refute a wrong one."""
        exercise = scene.exercise
        wrong = [cell for cell in cells if cell not in exercise.solution.answers]
        hint = exercise.solution.hint
        if wrong and isinstance(hint, Guess):
            comparing = compare_answer(exercise.puzzle, hint, cells)
            self._stage.runner.start(
                "check", comparing, lambda found: self._show_better(scene, found)
            )
        elif wrong:
            finding = layout_with_mine(exercise.puzzle.position, wrong[0])
            self._stage.runner.start(
                "check", finding, lambda layout: self._refute(scene, layout, wrong[0])
            )
        else:
            self._score(scene, is_right=True)
            self._explain(scene)

    def _score(self, scene: PuzzleScene, is_right: bool) -> None:
        """Score an answer. One that took a hint is right, but comes back as if it were missed."""
        scene.state = "solved" if is_right else "failed"
        knew_it = is_right and not scene.was_helped
        self._set.solved.append(knew_it)
        self._exercises.note_answer(scene.exercise, knew_it)
        self._set.ms += self._now() - self._asked_at
        if self._set.is_finished:
            self._finish(self._set)

    def _finish(self, done: _PuzzleSet) -> None:
        """Note a set's result, and begin to make the next set."""
        topic = done.scored_topic
        if topic is not None:
            score = done.solved.count(False), done.ms // len(done.solved)
            done.compared_with_best = note_result(self._log, topic, score, not done.is_seeded)
        done.following = _PuzzleSet(done.more(), done.more, done.topic, done.address)
        self._ahead.queue("puzzle", _make_ahead(done.following.exercises[:1]))

    def _show_better(self, scene: PuzzleScene, comparison: Comparison) -> None:
        """Fail the puzzle, and set the player's guess beside the best."""
        self._score(scene, is_right=False)
        scene.comparison = comparison
        self._explain(scene)

    def _refute(self, scene: PuzzleScene, layout: Layout, cell: int) -> None:
        """Fail the puzzle, and show a layout in which the chosen cell is a mine."""
        self._score(scene, is_right=False)
        scene.show_layout(layout, cell)
        self._stage.view.point_at([cell])
        self._stage.messages.say(words.counterexample())
        self._hints.give_next_press_to(lambda: self._explain(scene))
        self._stage.prompt.offer(Offer(words.show_proof(), lambda: self._explain(scene)))

    def _explain(self, scene: PuzzleScene) -> None:
        """Give the verdict and the solution, and offer the next puzzle."""
        scene.show_position()
        exercise, solved = scene.exercise, self._set.solved
        is_last = self._set.is_finished
        verdict = words.verdict(exercise.solution.hint, is_right=scene.state == "solved")
        preface = words.with_score(verdict, solved.count(True), len(solved)) if is_last else verdict
        preface = paragraph(preface, self._set.compared_with_best)
        position, hint = exercise.puzzle.position, exercise.solution.hint
        comparison = scene.comparison
        if comparison is None:
            self._hints.explain(lambda turned: words.solution(preface, position, hint, turned))
        else:
            self._stage.move_marks.show(marks_by_cell({"played": comparison.cells}))
            self._hints.explain(
                lambda turned: words.compared_answer(preface, position, comparison, turned)
            )
        self._stage.prompt.offer(Offer(words.next_puzzle(is_last), self._go_on))


def _make_ahead(exercises: list[SharedTask[Exercise]]) -> Task[None]:
    yield WAITING  # The puzzle on show is painted first.
    for exercise in exercises:
        yield from exercise.result()
