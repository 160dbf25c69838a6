"""Tells a pinch from two taps, by the same measure as `Fingers`, and works out its zoom."""

from minesweeper.app.stage.fingers import Point, has_moved
from minesweeper.app.stage.zoom import Zoom
from minesweeper.formats.settings import clamp_zoom


class Pinch:
    """Fingers are passed as their points, by the browser's number for each."""

    def __init__(self, zoom: Zoom) -> None:
        self.percent: int | None = None  # The zoom to draw, once one of the fingers has moved.
        self._zoom = zoom
        self._landed: dict[int, Point] = {}
        self._first_gap = 0.0  # It is 0 unless two fingers are down.

    def note_landing(self, fingers: dict[int, Point], alone: bool) -> None:
        if alone:
            self._landed = {}
        self._landed.update(fingers)

    def begin(self, pair: dict[int, Point]) -> None:
        self._first_gap = _gap(pair)

    def has_begun(self) -> bool:
        return self._first_gap > 0

    def move(self, pair: dict[int, Point]) -> None:
        if self.has_begun() and (self.percent is not None or self._has_either_moved(pair)):
            self.percent = clamp_zoom(round(self._zoom.percent * _gap(pair) / self._first_gap))

    def end(self) -> None:
        """Keep the zoom that the fingers have reached, if they were pinching."""
        if self.percent is not None:
            self._zoom.choose(self.percent)
        self._first_gap, self.percent = 0.0, None

    def _has_either_moved(self, pair: dict[int, Point]) -> bool:
        for number, point in pair.items():
            # A finger may have landed before this module was loaded.
            if has_moved(self._landed.setdefault(number, point), point):
                return True
        return False


def middle(pair: dict[int, Point]) -> Point:
    one, other = pair.values()
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


def _gap(pair: dict[int, Point]) -> float:
    one, other = pair.values()
    return float(((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2) ** 0.5)
