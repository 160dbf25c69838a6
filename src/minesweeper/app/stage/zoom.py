"""How large the cells are drawn, in percent of the size that fits. It is for one size of board."""

from dataclasses import replace

from minesweeper.app.stage.view import BoardView
from minesweeper.app.storage.settings import Settings
from minesweeper.formats.settings import ZOOMS, clamp_zoom


class Zoom:
    def __init__(self, view: BoardView, settings: Settings) -> None:
        self._view = view
        self._settings = settings

    @property
    def percent(self) -> int:
        choices = self._settings.choices
        return choices.zoom if choices.zoomed_board == self._board_size() else 100

    def choose(self, percent: int) -> None:
        now = self._settings.catch_up()
        self._settings.choose(
            replace(now, zoom=clamp_zoom(percent), zoomed_board=self._board_size())
        )

    def step_in(self) -> None:
        self.choose(min([zoom for zoom in ZOOMS if zoom > self.percent], default=self.percent))

    def step_out(self) -> None:
        self.choose(max([zoom for zoom in ZOOMS if zoom < self.percent], default=self.percent))

    def _board_size(self) -> str:
        return f"{self._view.board.width}x{self._view.board.height}"
