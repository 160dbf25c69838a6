"""The dialog in which the player drags a box round the board, or types its sides."""

from browser import Event

from minesweeper.app.analyse.screenshots import Screenshots
from minesweeper.screenshot.picture import Box, Picture, typed_box, whole
from minesweeper.web.analyse.source import show_part
from minesweeper.web.buttons import Buttons
from minesweeper.web.dom import by_id, on, open_dialog

_FIELDS = ("box-left", "box-top", "box-right", "box-bottom")


class BoxDialog:
    def __init__(self, buttons: Buttons, screenshots: Screenshots) -> None:
        self._screenshots = screenshots
        self._canvas = by_id("box-picture")
        self._picture: Picture | None = None
        self._corner: tuple[float, float] | None = None  # Where the drag began.
        screenshots.box_wanted.connect(self._open)
        buttons.bind("edit-box", screenshots.ask_for_box)
        buttons.bind("box-read", self._read)
        self._canvas.addEventListener("pointerdown", self._down)
        self._canvas.addEventListener("pointermove", self._move)
        on("box-picture", "lostpointercapture", self._end)
        on("box-fields", "input", self._draw)

    def _open(self, picture: Picture, box: Box | None) -> None:
        self._picture = picture
        show_part(self._canvas, picture, whole(picture))
        self._choose(box or whole(picture))
        open_dialog("box-dialog")

    def _down(self, event: Event) -> None:
        self._corner = self._pixel_under(event)
        self._canvas.setPointerCapture(event.pointerId)

    def _move(self, event: Event) -> None:
        if self._corner is not None:
            across, down = zip(self._corner, self._pixel_under(event), strict=True)
            self._choose(Box(min(across), min(down), max(across), max(down)))

    def _end(self) -> None:
        self._corner = None

    def _pixel_under(self, event: Event) -> tuple[float, float]:
        assert self._picture is not None
        drawn = self._canvas.getBoundingClientRect()
        across = min(max((event.clientX - drawn.x) / drawn.width, 0), 1)
        down = min(max((event.clientY - drawn.y) / drawn.height, 0), 1)
        return across * self._picture.width, down * self._picture.height

    def _choose(self, box: Box) -> None:
        for name, pixel in zip(_FIELDS, (box.left, box.top, box.right, box.bottom), strict=True):
            by_id(name).value = str(round(pixel))
        self._draw()

    def _draw(self) -> None:
        box, picture = typed_box(self._typed()), self._picture
        if box is not None and picture is not None:
            top, bottom = box.top / picture.height, 1 - box.bottom / picture.height
            left, right = box.left / picture.width, 1 - box.right / picture.width
            inset = " ".join([f"{share * 100}%" for share in (top, right, bottom, left)])
            by_id("box-frame").style.setProperty("inset", inset)

    def _typed(self) -> list[str]:
        return [by_id(name).value for name in _FIELDS]

    def _read(self) -> None:
        if self._picture is not None:
            self._screenshots.read_box(self._picture, self._typed())
