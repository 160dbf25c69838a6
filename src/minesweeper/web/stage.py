"""Holds the scene that is on the board, and tells everyone when it changes."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.rules.game import Rings
from minesweeper.rules.move import MoveKind
from minesweeper.web.dom import by_id
from minesweeper.web.grid import Grid
from minesweeper.web.ripple import Ripple
from minesweeper.web.scene import Scene


class Stage:
    def __init__(self, grid: Grid, on_rest: Callable[[], None]) -> None:
        self.grid = grid
        self.ripple = Ripple(grid, on_rest)
        self.scene = Scene()
        self.on_leave: list[Callable[[], None]] = []  # Another game or scene is about to show.
        self.on_change: list[Callable[[], None]] = []

    def show(self, scene: Scene) -> None:
        if scene is not self.scene:
            self.scene.leave()
        for listener in self.on_leave:
            listener()
        self.scene = scene
        by_id("game").setAttribute("data-scene", scene.name)
        self.ripple.cancel()
        self.grid.lay_out(scene.board(), scene.look())
        self.changed([])

    def repaint(self) -> None:
        self.ripple.cancel()
        self.grid.paint_all(self.scene.look())
        self.changed([])

    def changed(self, rings: Rings) -> None:
        self.ripple.start(rings, self.scene.look())
        for listener in self.on_change:
            listener()

    def is_open(self, cell: int) -> bool:
        """As far as the player can see."""
        return "number" in self.grid.painted[cell]

    def click(self, cell: int) -> None:
        self.move("chord" if self.is_open(cell) else "reveal", cell)

    def move(self, kind: MoveKind, cell: int) -> None:
        look = self.scene.look()
        if look([cell]) != [self.grid.painted[cell]]:
            self.grid.paint([cell], look)  # The player aimed at what the ripple had yet to show.
        else:
            self.scene.move(kind, cell)

    def sink(self, kind: MoveKind | None, cell: int | None) -> None:
        """Show which cells a release would open."""
        cells = []
        if cell is not None and kind is not None and self.scene.takes_moves():
            chording = kind == "chord" or self.is_open(cell)
            cells = [cell, *self.grid.board.neighbours(cell)] if chording else [cell]
        self.grid.press(cells)
