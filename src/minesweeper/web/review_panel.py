"""The review's controls, its figures and its plot of progress over time."""

from __future__ import annotations

from collections.abc import Callable

from browser import Event

from minesweeper.solver.review import Review
from minesweeper.text.review import labelled_figures
from minesweeper.web import plot
from minesweeper.web.dom import add_figures, by_id, on, show

_LONG_PAUSE_MS = 3000
_MAX_POINTS = 400


class ReviewPanel:
    def __init__(self, seek: Callable[[int], None]) -> None:
        self._seek = seek
        self._slider = by_id("review-slider")
        self._times: list[float] = []  # When each move was made, from 0 to 1.
        on("review-slider", "input", lambda: seek(int(self._slider.value)))
        by_id("review-plot").addEventListener("click", self._seek_by_plot)

    def show(self, review: Review) -> None:
        count = len(review.judgements)
        duration = review.time_ms() or 1
        self._times = [move.ms / duration for move in review.recording.moves[:count]]
        self._slider.setAttribute("max", str(count))
        add_figures(by_id("review-figures"), labelled_figures(review))
        by_id("review-curve").innerHTML = self._curve(review)
        show(by_id("review-panel"), True)
        by_id("review-play").focus()

    def hide(self) -> None:
        show(by_id("review-panel"), False)

    def speed(self) -> float:
        return float(by_id("review-speed").value)

    def show_playing(self, playing: bool) -> None:
        by_id("review-play").setAttribute("aria-pressed", "true" if playing else "false")

    def show_place(self, played: int) -> None:
        self._slider.value = str(played)
        self._slider.setAttribute("aria-valuetext", f"{played} of {len(self._times)} moves played")
        time = self._times[played] if played < len(self._times) else 1
        by_id("review-cursor").setAttribute("x", f"{time * 100:.2f}%")

    def _curve(self, review: Review) -> str:
        times, moves = self._times, review.recording.moves
        points = [(times[i], review.solved[i] / review.bbbv) for i in range(len(times))]
        parts = [
            plot.band(times[i - 1], times[i])
            for i in range(1, len(times))
            if moves[i].ms - moves[i - 1].ms >= _LONG_PAUSE_MS
        ]
        parts.append(plot.line([(0, 0), *points[:: 1 + len(points) // _MAX_POINTS], *points[-1:]]))
        for index in review.unproven():
            judgement = review.judgements[index]
            forced = judgement is not None and judgement.kind == "forced guess"
            parts.append(plot.marker(points[index], "plot-dot" if forced else "plot-cross"))
        return "".join(parts)

    def _seek_by_plot(self, event: Event) -> None:
        box = by_id("review-plot").getBoundingClientRect()
        time, times = (event.clientX - box.x) / box.width, self._times
        self._seek(min(range(len(times)), key=lambda index: abs(times[index] - time)))
