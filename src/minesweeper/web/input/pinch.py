"""Two fingers zoom the board, and what lies between them stays between them."""

from browser import Event

from minesweeper.app.stage.zoom import Zoom
from minesweeper.formats.settings import clamp_zoom
from minesweeper.web.stage.viewport import Viewport


class PinchInput:
    """Follows touch events, since pointer events end once the browser begins to pan."""

    def __init__(self, viewport: Viewport, zoom: Zoom) -> None:
        self._viewport = viewport
        self._zoom = zoom
        self._first_gap = 0.0  # Between the fingers. It is 0 while there is no pinch.
        self._place = (0.0, 0.0)
        self._percent = 100
        viewport.frame.addEventListener("touchstart", self._start)
        viewport.frame.addEventListener("touchmove", self._move)
        for name in ("touchend", "touchcancel"):
            viewport.frame.addEventListener(name, self._end)

    def _start(self, event: Event) -> None:
        if event.touches.length == 2:
            x, y, self._first_gap = _middle_and_gap(event)
            self._place, self._percent = self._viewport.place_under(x, y), self._zoom.percent

    def _move(self, event: Event) -> None:
        if self._first_gap and event.touches.length == 2:
            if event.cancelable:
                event.preventDefault()
            x, y, gap = _middle_and_gap(event)
            self._percent = clamp_zoom(round(self._zoom.percent * gap / self._first_gap))
            self._viewport.draw_at(self._percent)
            self._viewport.bring(self._place, x, y)

    def _end(self, _: Event) -> None:
        if self._first_gap:
            self._first_gap = 0.0
            self._zoom.choose(self._percent)


def _middle_and_gap(event: Event) -> tuple[float, float, float]:
    one, other = event.touches.item(0), event.touches.item(1)
    across, down = other.clientX - one.clientX, other.clientY - one.clientY
    return one.clientX + across / 2, one.clientY + down / 2, (across**2 + down**2) ** 0.5
