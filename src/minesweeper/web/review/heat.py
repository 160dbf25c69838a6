"""Draws a review's heat map on the cells."""

from minesweeper.app.review.maps import Maps
from minesweeper.app.review.playback import Playback
from minesweeper.app.review.reviewer import Reviewer
from minesweeper.text.names import seconds
from minesweeper.text.timing import seconds_on_cell
from minesweeper.web.dom import by_id
from minesweeper.web.stage.grid import Grid, Overlay


class HeatPainter:
    def __init__(self, grid: Grid, reviewer: Reviewer) -> None:
        self._grid = grid
        reviewer.opened.connect(self._follow)

    def _follow(self, playback: Playback) -> None:
        playback.maps.changed.connect(lambda: self._paint(playback.maps))

    def _paint(self, maps: Maps) -> None:
        self._grid.clear("heat")
        by_id("game").toggleAttribute("data-mapped", maps.shown is not None)
        for cell, heat in maps.heat.items():
            attributes = [
                ("data-slow", str(heat.level)),
                ("data-seconds", seconds_on_cell(heat.ms)),
            ]
            self._grid.draw("heat", cell, Overlay(attributes, seconds(heat.ms)))
