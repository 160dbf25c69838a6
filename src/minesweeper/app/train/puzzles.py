"""Sets of puzzles. The later ones are made while the player looks at the first."""

from collections.abc import Callable
from dataclasses import replace

from minesweeper.app.board.view import BoardView
from minesweeper.app.messages import Messages
from minesweeper.app.ports import Clock
from minesweeper.app.runner import TaskRunner
from minesweeper.app.tools.hints import Hints
from minesweeper.app.train.exercises import Exercise, Source
from minesweeper.app.train.notebook import Notebook
from minesweeper.app.train.prompt import Offer, Prompt
from minesweeper.app.train.puzzle_scene import PuzzleScene
from minesweeper.app.train.schedule import after_answer
from minesweeper.base.tasks import WAITING, Task
from minesweeper.rules.layout import Layout
from minesweeper.solver.answers import Proof
from minesweeper.solver.puzzles import layout_with_mine
from minesweeper.text import train as words


class _Set:
    def __init__(self, sources: list[Source]) -> None:
        self.sources = sources
        self.made: list[Exercise] = []
        self.solved: list[bool] = []  # For each that has been answered.


class Puzzles:
    """`making` has the puzzle that the player is waiting for, and so shows progress."""

    def __init__(
        self,
        view: BoardView,
        hints: Hints,
        prompt: Prompt,
        notebook: Notebook,
        runner: TaskRunner,
        messages: Messages,
        clock: Clock,
    ) -> None:
        self.making = TaskRunner(clock, messages.refuse)
        self._ahead = TaskRunner(clock, messages.refuse, lambda: not self.making.busy)
        self._view = view
        self._hints = hints
        self._prompt = prompt
        self._notebook = notebook
        self._runner = runner
        self._messages = messages
        self._date = clock.date
        self._set = _Set([])
        self._next_set: _Set | None = None
        self._more: Callable[[], list[Source]] = list
        self._scene: PuzzleScene | None = None
        self._wrong: int | None = None  # The answer to the puzzle on show, if it failed.
        view.leaving.connect(self.making.drop_all)

    def begin(self, sources: list[Source], more: Callable[[], list[Source]]) -> None:
        """`more` gives each set after this one."""
        self._ahead.drop_all()
        self._set, self._next_set, self._more = _Set(sources), None, more
        self._go_on()

    def come_back(self) -> None:
        """To the puzzle that was last on show."""
        if self._scene is not None:
            self._show(self._scene)

    def _go_on(self) -> None:
        if len(self._set.solved) == len(self._set.sources):
            self._set, self._next_set = self._next_set or _Set(self._more()), None
        self._ahead.drop_all()
        self.making.start("puzzle", _make(self._set, len(self._set.solved) + 1), self._present)

    def _present(self, _: None) -> None:
        exercise = self._set.made[len(self._set.solved)]
        self._show(PuzzleScene(exercise, self._view, self._answer))
        self._ahead.queue("puzzle", _make(self._set, len(self._set.sources), pausing=True))

    def _show(self, scene: PuzzleScene) -> None:
        self._scene = scene
        self._messages.clear()
        self._view.show(scene)
        if scene.state == "open":
            exercise, number = scene.exercise, len(self._set.solved) + 1
            is_guess = not isinstance(exercise.solution.hint, Proof)
            count = len(self._set.sources)
            self._messages.say(words.task(exercise.topic, exercise.origin, is_guess, number, count))
            self._view.point_at([exercise.puzzle.near])
            self._view.ask_for_focus()
        else:
            self._explain(scene)

    def _answer(self, cells: list[int]) -> None:
        scene = self._scene
        if scene is None:
            return
        exercise = scene.exercise
        wrong = [cell for cell in cells if cell not in exercise.solution.answers]
        self._wrong = wrong[0] if wrong else None
        if wrong and isinstance(exercise.solution.hint, Proof):
            finding = layout_with_mine(exercise.puzzle.position, wrong[0])
            self._runner.start(
                "check", finding, lambda layout: self._refute(scene, layout, wrong[0])
            )
        else:
            self._settle(scene, is_right=not wrong)
            self._explain(scene)

    def _settle(self, scene: PuzzleScene, is_right: bool) -> None:
        """A puzzle that took a hint is solved, but comes back like one that was missed."""
        exercise, now = scene.exercise, self._date()
        scene.state = "solved" if is_right else "failed"
        knew_it = is_right and not scene.was_helped
        self._set.solved.append(knew_it)
        if exercise.origin != "fresh":
            self._notebook.note_card(after_answer(exercise.card, knew_it, now))
        elif not knew_it:
            self._notebook.note_card(replace(exercise.card, seen=now))
        if len(self._set.solved) == len(self._set.sources):
            self._next_set = _Set(self._more())
            self._ahead.queue("puzzle", _make(self._next_set, 1, pausing=True))

    def _refute(self, scene: PuzzleScene, layout: Layout, cell: int) -> None:
        self._settle(scene, is_right=False)
        scene.show_layout(layout, cell)
        self._view.point_at([cell])
        self._messages.say(words.counterexample())
        self._hints.give_next_press_to(lambda: self._explain(scene))
        self._prompt.offer(Offer(words.show_proof(), lambda: self._explain(scene)))

    def _explain(self, scene: PuzzleScene) -> None:
        scene.show_position()
        exercise, solved = scene.exercise, self._set.solved
        is_last = len(solved) == len(self._set.sources)
        verdict = words.verdict(exercise.solution.hint, is_right=self._wrong is None)
        lead = words.with_score(verdict, solved.count(True), len(solved)) if is_last else verdict
        position, hint = exercise.puzzle.position, exercise.solution.hint
        self._hints.explain(words.solution(lead, position, hint, self._view.turned))
        self._prompt.offer(Offer(words.next_puzzle(is_last), self._go_on))


def _make(puzzles: _Set, count: int, pausing: bool = False) -> Task[None]:
    """Until the set has that many. With `pausing`, the page is first left to paint."""
    if pausing:
        yield WAITING
    while len(puzzles.made) < count:
        exercise = yield from puzzles.sources[len(puzzles.made)]()
        puzzles.made.append(exercise)
