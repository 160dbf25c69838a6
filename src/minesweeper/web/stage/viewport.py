"""How the board sits in its frame: turned or not, zoomed, and scrolled to what matters."""

from collections.abc import Callable
from typing import TypeAlias

from browser import window

from minesweeper.app.stage.stage import Stage
from minesweeper.app.stage.zoom import Zoom
from minesweeper.app.storage.settings import Settings
from minesweeper.web.dom import by_id
from minesweeper.web.stage.grid import Grid

Point: TypeAlias = tuple[float, float]

_COMFORTABLE_CELL = 28  # Pixels. An upright screen that cannot give a wide board this turns it.


class Viewport:
    def __init__(self, stage: Stage, grid: Grid, zoom: Zoom, settings: Settings) -> None:
        self.frame = grid.table.parentElement
        self._grid = grid
        self._view = stage.view
        self._zoom = zoom
        self._game = by_id("game")
        self._style = ""
        self._centre: Point | None = None  # Where the board was scrolled to, as if not turned.
        self._fit()
        settings.changed.connect(self._fit)
        stage.shown.connect(self._fit)
        stage.view.pointed.connect(self._show_pointed_soon)
        window.addEventListener("resize", lambda _: self._window_resized())
        self.frame.addEventListener("scroll", lambda _: self._note_centre())
        window.ResizeObserver.new(lambda *_: self._frame_resized()).observe(self.frame)
        window.ResizeObserver.new(lambda *_: self._offer_zoom()).observe(grid.table)

    def zoom_in(self) -> None:
        self._keep_centre(self._zoom.step_in)

    def zoom_out(self) -> None:
        self._keep_centre(self._zoom.step_out)

    def place_under(self, x: float, y: float) -> Point:
        """Return a point of the screen as shares of the board's width and height."""
        box = self._grid.table.firstElementChild.getBoundingClientRect()
        return (x - box.x) / box.width, (y - box.y) / box.height

    def bring(self, place: Point, x: float, y: float) -> None:
        """Scroll a place of the board, as `place_under` gives it, to this point of the screen."""
        box = self._grid.table.firstElementChild.getBoundingClientRect()
        self.frame.scrollBy(box.x + place[0] * box.width - x, box.y + place[1] * box.height - y)

    def draw_at(self, percent: int) -> None:
        view, board = self._view, self._view.board
        across, down = (board.height, board.width) if view.turned else (board.width, board.height)
        style = f"--across: {across}; --down: {down}; --zoom: {percent / 100}"
        if style != self._style:
            self._style = style
            self._game.setAttribute("style", style)
            self._game.toggleAttribute("data-turned", view.turned)

    def _fit(self) -> None:
        """Turn a wide board if the screen is upright and narrow, and draw it at its zoom."""
        board = self._view.board
        cramped = f"(orientation: portrait) and (max-width: {board.width * _COMFORTABLE_CELL}px)"
        self._view.turned = board.width > board.height and window.matchMedia(cramped).matches
        self.draw_at(self._zoom.percent)

    def _keep_centre(self, change_zoom: Callable[[], None]) -> None:
        """Change the zoom, keeping the same place of the board in the middle of the frame."""
        x, y = self._middle()
        table = self._grid.table.getBoundingClientRect()
        fills_frame = table.height > self.frame.clientHeight
        place = self.place_under(x, y if fills_frame else table.y + table.height / 2)
        change_zoom()
        self.bring(place, x, y)

    def _note_centre(self) -> None:
        x, y = self.place_under(*self._middle())
        self._centre = (y, x) if self._view.turned else (x, y)

    def _window_resized(self) -> None:
        """Fit the board again, keeping the player's place when a phone is turned."""
        self._fit()
        if self._centre is not None:
            x, y = self._centre
            self.bring((y, x) if self._view.turned else (x, y), *self._middle())

    def _middle(self) -> Point:
        frame = self.frame.getBoundingClientRect()
        return frame.x + frame.width / 2, frame.y + frame.height / 2

    def _frame_resized(self) -> None:
        self._offer_zoom()
        self._show_pointed()

    def _offer_zoom(self) -> None:
        """Show the zoom buttons if the board overflows, has small cells or is zoomed already."""
        frame = self.frame
        overflows = frame.scrollWidth > frame.clientWidth or frame.scrollHeight > frame.clientHeight
        across = self._view.board.height if self._view.turned else self._view.board.width
        is_small = self._grid.table.clientWidth < across * _COMFORTABLE_CELL
        wanted = overflows or is_small or self._zoom.percent != 100
        self._game.toggleAttribute("data-zoomable", wanted)

    def _show_pointed_soon(self) -> None:
        """Scroll to the cells once the words that go with them have taken their room."""
        window.requestAnimationFrame(lambda _: self._show_pointed())

    def _show_pointed(self) -> None:
        """Scroll to two corners, which shows all the cells if they fit, and then to the last."""
        cells, width = self._view.pointed_at, self._view.board.width
        if cells:
            rows, columns = [cell // width for cell in cells], [cell % width for cell in cells]
            for cell in (
                min(rows) * width + min(columns),
                max(rows) * width + max(columns),
                cells[-1],
            ):
                self._grid.scroll_to(cell)
