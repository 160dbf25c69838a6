"""Two fingers zoom the board, and what lies between them stays between them."""

from browser import Event, window

from minesweeper.app.stage.fingers import Point
from minesweeper.app.stage.pinch import Pinch, middle
from minesweeper.app.stage.zoom import Zoom
from minesweeper.web.stage.viewport import Viewport


class PinchInput:
    """Follows touch events, since pointer events end once the browser begins to pan."""

    def __init__(self, viewport: Viewport, zoom: Zoom) -> None:
        self._viewport = viewport
        self._pinch = Pinch(zoom)
        self._place = (0.0, 0.0)
        window.addEventListener("touchstart", self._note_landing)
        viewport.frame.addEventListener("touchstart", self._start)
        viewport.frame.addEventListener("touchmove", self._move)
        for name in ("touchend", "touchcancel"):
            viewport.frame.addEventListener(name, lambda _: self._pinch.end())

    def _note_landing(self, event: Event) -> None:
        fingers = _fingers(event)
        landed = {touch.identifier: fingers[touch.identifier] for touch in event.changedTouches}
        self._pinch.note_landing(landed, alone=len(fingers) == 1)

    def _start(self, event: Event) -> None:
        if event.touches.length == 2:
            pair = _fingers(event)
            self._pinch.begin(pair)
            self._place = self._viewport.place_under(*middle(pair))

    def _move(self, event: Event) -> None:
        if not self._pinch.has_begun() or event.touches.length != 2:
            return
        if event.cancelable:
            event.preventDefault()
        pair = _fingers(event)
        self._pinch.move(pair)
        if self._pinch.percent is not None:
            self._viewport.draw_at(self._pinch.percent)
            self._viewport.bring(self._place, *middle(pair))


def _fingers(event: Event) -> dict[int, Point]:
    return {touch.identifier: (touch.clientX, touch.clientY) for touch in event.touches}
