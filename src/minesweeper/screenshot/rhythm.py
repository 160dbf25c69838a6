"""Finds evenly spaced edges in a picture, each run of which may be the walls of a board."""

from dataclasses import dataclass

from minesweeper.base.tasks import Task
from minesweeper.screenshot.edges import Sheet, upright_edges
from minesweeper.screenshot.grid import Ruler

_PARTS = 16  # Of a pixel. Places are counted in these, since fractions are slow in Brython.
_SMALLEST_CELL = 7 * _PARTS
_BANDS = 8  # Each is searched by itself, so that the rest of a page does not drown a small board.
_FAINTEST_PEAK = 5
_MOST_PEAKS, _MOST_RUNS = 80, 24  # In a band.
_MOST_PEAKS_IN_A_CELL = 10
_FEWEST_CELLS = 3


@dataclass(frozen=True)
class Rhythm:
    ruler: Ruler
    top: float  # The band in which it was found.
    bottom: float
    strength: float


def find_rhythms(sheet: Sheet) -> Task[list[Rhythm]]:
    """Return the runs of evenly spaced upright edges, the strongest first."""
    squat = sheet.shrunk(sheet.width, max(sheet.height // 2, 1))
    yield 0.0
    edges = upright_edges(squat, [1, -1])
    yield 0.0
    rhythms: list[Rhythm] = []
    band = sheet.height / _BANDS
    for index, profile in enumerate(edges.shrunk(sheet.width, _BANDS).rows()):
        yield 0.0
        peaks = _Peaks(profile)
        yield 0.0
        for ruler, strength in peaks.runs():
            rhythms.append(Rhythm(ruler, index * band, (index + 1) * band, strength))
    return sorted(rhythms, key=lambda rhythm: -rhythm.strength)


class _Peaks:
    """The highest peaks of a profile, from left to right."""

    def __init__(self, profile: list[int]) -> None:
        peaks = _peaks_of(profile)
        least = min(sorted([height for height, _ in peaks])[-_MOST_PEAKS:], default=0)
        peaks = [peak for peak in peaks if peak[0] >= least][: 2 * _MOST_PEAKS]
        self._heights = [height for height, _ in peaks]
        self._places = places = [place for _, place in peaks]
        self._nearest: list[int] = []  # For each pixel, the index of a peak.
        for index in range(len(places) - 1):
            halfway = (places[index] + places[index + 1]) // (2 * _PARTS) + 1
            self._nearest += [index] * (halfway - len(self._nearest))
        self._nearest += [len(peaks) - 1] * (3 * len(profile) - len(self._nearest))

    def runs(self) -> list[tuple[Ruler, float]]:
        """Return the longest runs of evenly spaced peaks, each with its strength."""
        places, count, runs = self._places, len(self._places), []
        in_a_run = [False] * (count * count)  # For each pair of peaks.
        for first in range(count):
            for second in range(first + 1, min(first + _MOST_PEAKS_IN_A_CELL, count)):
                if places[second] - places[first] < _SMALLEST_CELL:
                    continue
                run = [] if in_a_run[first * count + second] else self._follow(first, second)
                if len(run) > _FEWEST_CELLS:
                    for index in range(1, len(run)):
                        in_a_run[run[index - 1] * count + run[index]] = True
                    runs.append(run)
        return [self._measure(run) for run in sorted(runs, key=len)[-_MOST_RUNS:]]

    def _follow(self, first: int, second: int) -> list[int]:
        """List the peaks that go on in step with these two."""
        places, run = self._places, [first, second]
        while True:
            last = places[run[-1]]
            pitch = (last - places[first]) // (len(run) - 1)
            following = self._nearest[(last + pitch + _PARTS // 2) // _PARTS]
            error, allowed = places[following] - last - pitch, _PARTS + pitch // 30
            if error > allowed or error + allowed < 0:
                return run
            run.append(following)

    def _measure(self, run: list[int]) -> tuple[Ruler, float]:
        """Weigh a run by its weaker peaks. Three cells in step may be chance, and count little."""
        start, end, count = self._places[run[0]], self._places[run[-1]], len(run) - 1
        height = sorted([self._heights[peak] for peak in run])[count // 3]
        ruler = Ruler(start / _PARTS, (end - start) / _PARTS / count, count)
        return ruler, (count - 2) * (height * ruler.pitch) ** 0.5


def _peaks_of(profile: list[int]) -> list[tuple[int, int]]:
    """Return how far each peak stands above what is around it, and where it is."""
    padded, peaks = [0] * 4 + profile + [0] * 4, []
    for at in range(4, len(padded) - 4):
        value = padded[at]
        if value > padded[at - 1] and value >= padded[at + 1] and value >= _FAINTEST_PEAK:
            floor = min([padded[at + step] for step in (-4, -2, -1, 1, 2, 4)])
            left, middle, right = padded[at - 1] - floor, value - floor, padded[at + 1] - floor
            if middle >= _FAINTEST_PEAK:
                past_left = _PARTS * (middle + 2 * right) // (left + middle + right)
                peaks.append((middle, (at - 5) * _PARTS + past_left))
    return peaks
