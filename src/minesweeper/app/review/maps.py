"""Lays a whole game over its last board: the time before each click, or the clicks to save."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from minesweeper.app.review.scene import ReviewScene
from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.coaching.breakdown import Breakdown
from minesweeper.coaching.clicks import Clicks
from minesweeper.rules.move import Move
from minesweeper.text import timing as words
from minesweeper.text.captions import Mark
from minesweeper.text.sentences import paragraph

MapName: TypeAlias = Literal["time", "clicks"]

_HEAT_STEPS = (2, 3, 4.5, 7, 10)  # In routine clicks.
_MOST_MARKED = 500


@dataclass(frozen=True)
class Heat:
    level: int  # From 0 to 4.
    ms: int  # Before the slowest click on the cell,
    index: int  # which was this move.


class Maps:
    def __init__(self, stage: Stage, scene: ReviewScene, seek: Callable[[int], None]) -> None:
        self.shown: MapName | None = None
        self.heat: dict[int, Heat] = {}
        self.changed: Signal[()] = Signal()
        self._stage = stage
        self._scene = scene
        self._seek = seek

    def show(self, name: MapName) -> None:
        """Show a map. A click on one of its cells goes to that move."""
        breakdown, stage = self._scene.breakdown, self._stage
        self.shown, self.heat = name, _heat_of(breakdown) if name == "time" else {}
        marks = (
            click_marks(breakdown.clicks, breakdown.review.recording.moves)
            if name == "clicks"
            else {}
        )
        moves = {cell: heat.index for cell, heat in self.heat.items()}
        moves |= {cell: index for cell, (_, index) in marks.items()}
        stage.move_marks.show({cell: mark for cell, (mark, _) in marks.items()})
        self._scene.ask(lambda cell: self._seek(moves[cell]) if cell in moves else None)
        if name == "time":
            stage.messages.say(words.time_map_legend(breakdown.timing, is_empty=not moves))
        else:
            legend = words.click_map_legend(breakdown.clicks)
            invitation = words.choose_a_mark() if moves else ""
            counts = words.click_counts(breakdown.review.figures)
            stage.messages.say(paragraph(counts, legend, invitation))
        self.changed.emit()

    def hide(self) -> None:
        if self.shown is not None:
            self.shown, self.heat = None, {}
            self.changed.emit()


def click_marks(clicks: Clicks, moves: list[Move]) -> dict[int, tuple[Mark, int]]:
    """Give each cell where a click could have been saved its mark, and the index of that move."""
    marks: dict[int, tuple[Mark, int]] = {}
    for index in sorted(clicks.wasted)[:_MOST_MARKED]:
        if moves[index].kind != "validate":
            marks[moves[index].cell] = ("wasted", index)
    for index in sorted(clicks.unused_flags)[:_MOST_MARKED]:
        marks[moves[index].cell] = ("unused", index)
    for chord in clicks.missed_chords[:_MOST_MARKED]:
        marks[chord.clue] = ("chord", chord.index)
    return marks


def _heat_of(breakdown: Breakdown) -> dict[int, Heat]:
    moves, pace = breakdown.review.recording.moves, breakdown.timing.yardstick_ms
    slower = [click for click in breakdown.timing.clicks if click.ms >= _HEAT_STEPS[0] * pace]
    heat = {}
    for click in sorted(slower, key=lambda click: click.ms)[-_MOST_MARKED:]:
        move = moves[click.index]
        level = len([step for step in _HEAT_STEPS[1:] if click.ms >= step * pace])
        cell = click.came_from if move.kind == "validate" else move.cell
        heat[cell] = Heat(level, click.ms, click.index)
    return heat
