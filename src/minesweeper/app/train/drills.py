"""Sets up a run of a drill, and puts it on the board."""

from collections.abc import Callable

from minesweeper.app.ports import Clock
from minesweeper.app.runner import TaskRunner
from minesweeper.app.stage.prompt import Offer
from minesweeper.app.stage.stage import Stage
from minesweeper.app.storage.practice_log import PracticeLog
from minesweeper.app.train.clearing_scene import ClearingScene
from minesweeper.app.train.drill_run import DrillRun
from minesweeper.app.train.search_scene import SearchScene
from minesweeper.base.tasks import Task
from minesweeper.coaching.practice import Drill
from minesweeper.solver.drills import searches, small_board
from minesweeper.text import drills as words


class Drills:
    def __init__(
        self, stage: Stage, log: PracticeLog, clock: Clock, random_seed: Callable[[], int]
    ) -> None:
        self.making = TaskRunner(clock, stage.messages.refuse)
        self._stage = stage
        self._log = log
        self._clock = clock
        self._random_seed = random_seed
        self._run: DrillRun | None = None  # The one on show.
        stage.leaving.connect(self._leave)

    def begin(self, drill: Drill, seed: int | None = None) -> None:
        run = DrillRun(drill, seed, self._stage, self._clock, self._log)

        def show(scene: SearchScene | ClearingScene) -> None:
            self._stage.messages.clear()
            self._stage.show(scene)
            self._run = run
            scene.introduce()

        making = self._scene_for(run, self._random_seed() if seed is None else seed)
        self.making.start("drill", making, show)

    def _scene_for(self, run: DrillRun, seed: int) -> Task[SearchScene | ClearingScene]:
        again = Offer(words.another_run(), lambda: self.begin(run.drill))
        if run.drill == "search":
            return SearchScene(self._stage, run, (yield from searches(seed)), again)
        return ClearingScene(self._stage, run, (yield from small_board(seed)), again)

    def _leave(self) -> None:
        self.making.drop_all()
        if self._run is not None:
            self._run.stop()
