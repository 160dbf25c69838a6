"""What the drills have in common: a clock, and a result that is set beside the best."""

from minesweeper.app.game.stopwatch import Stopwatch
from minesweeper.app.ports import Clock
from minesweeper.app.stage.stage import Stage
from minesweeper.app.storage.practice_log import PracticeLog
from minesweeper.app.train.results import note_result
from minesweeper.coaching.practice import Drill
from minesweeper.formats.address import drill_address
from minesweeper.formats.training import Score
from minesweeper.text import drills as words

_TICK_MS = 200


class DrillRun:
    """One run of a drill. With a `seed` it could have been prepared for, and so sets no best."""

    def __init__(
        self, drill: Drill, seed: int | None, stage: Stage, clock: Clock, log: PracticeLog
    ) -> None:
        self.drill = drill
        self.address = drill_address(drill, seed)
        self.counts = seed is None
        self._stage = stage
        self._log = log
        self._stopwatch = Stopwatch(clock.now, 0)
        self._ticker = clock.timer(self._tick)

    def elapsed_ms(self) -> int:
        return self._stopwatch.read()

    def start(self) -> None:
        self._stopwatch.adjust(0, running=True)
        self._tick()

    def add_time(self, ms: int) -> None:
        self._stopwatch.adjust(self.elapsed_ms() + ms, running=True)
        self._stage.status_changed.emit()

    def stop(self) -> None:
        self._stopwatch.adjust(0, running=False)
        self._ticker.clear()

    def repeat(self) -> None:
        """Set the clock back for another try at the same board, which then sets no best."""
        self._stopwatch.reset()
        self.counts = False

    def result_to_beat(self) -> str:
        return words.result_to_beat(self.drill, self._log.best(self.drill))

    def finish(self, score: Score) -> str:
        """Note the result, and say how it compares with the best."""
        return note_result(self._log, self.drill, score, self.counts)

    def _tick(self) -> None:
        self._stage.status_changed.emit()
        self._ticker.set(_TICK_MS)
