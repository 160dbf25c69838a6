"""The pixels of one row of cells, scaled so that each cell is a square of the same size."""

from typing import TypeAlias

from minesweeper.screenshot.grid import Grid
from minesweeper.screenshot.picture import Picture, resized

SIDE = 24  # Pixels.
Colour: TypeAlias = list[int]  # Red, green and blue.


def colour_gap(first: Colour, second: Colour) -> int:
    return max([abs(first[0] - second[0]), abs(first[1] - second[1]), abs(first[2] - second[2])])


class Strip:
    """A pixel is known by its index: y × `width` + x."""

    def __init__(self, picture: Picture, grid: Grid, row: int) -> None:
        self.width = grid.columns.count * SIDE
        box = Grid(grid.columns, grid.rows.part(row, row + 1)).box()
        cells = resized(picture, box, self.width, SIDE)
        self.corners = list(range(0, self.width, SIDE))  # Each cell's first pixel.
        self.channels = [cells.channel(index) for index in range(3)]
        self.grey = cells.grey().channel(0)

    def colour(self, pixel: int) -> Colour:
        red, green, blue = self.channels
        return [red[pixel], green[pixel], blue[pixel]]
