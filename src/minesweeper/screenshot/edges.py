"""Pictures of the upright edges in a picture. Lying ones are found on a turned `Sheet`."""

from __future__ import annotations

from minesweeper.screenshot.grid import Grid, Ruler
from minesweeper.screenshot.picture import Blend, Box, Picture, resized

STEPS = 16  # Pixels across a cell, in a picture of its walls.
_STEPS_DOWN = 8


class Sheet:
    """A picture, or one that is seen with its rows and columns swapped."""

    def __init__(self, picture: Picture, is_turned: bool) -> None:
        self._picture = picture
        self._is_turned = is_turned
        sides = [picture.width, picture.height]
        self.width, self.height = sides[::-1] if is_turned else sides

    def resized(self, box: Box, width: int, height: int) -> Sheet:
        if self._is_turned:
            box, width, height = Box(box.top, box.left, box.bottom, box.right), height, width
        return Sheet(resized(self._picture, box, width, height), self._is_turned)

    def shrunk(self, width: int, height: int) -> Sheet:
        return self.resized(Box(0, 0, self.width, self.height), width, height)

    def blended_with_neighbour(self, how: Blend, right: int, down: int) -> Sheet:
        """Blend each pixel with the one that lies so far to its right and below it."""
        right, down = (down, right) if self._is_turned else (right, down)
        return Sheet(self._picture.blended(how, right, down), self._is_turned)

    def brightened(self) -> Sheet:
        """Turn to grey and brighten up to 16 times, so that faint edges rival strong ones."""
        picture = self._picture.grey()
        for _ in range(4):
            picture = picture.blended("screen", 0, 0)
        return Sheet(picture, self._is_turned)

    def rows(self) -> list[list[int]]:
        """Return the pixels of a grey sheet."""
        pixels, width = self._picture.channel(0), self.width
        if self._is_turned:
            return [pixels[row :: self.height] for row in range(self.height)]
        return [pixels[start : start + width] for start in range(0, len(pixels), width)]


def upright_edges(sheet: Sheet, reaches: list[int]) -> Sheet:
    """Light up each pixel that differs from its left neighbour, if those above and below do too.

    Each of the `reaches` demands it of as many more pixels: below, or if negative above.
    """
    edges = sheet.blended_with_neighbour("difference", -1, 0)
    for reach in reaches:
        edges = edges.blended_with_neighbour("darken", 0, reach)
    return edges.brightened()


def cell_walls(sheet: Sheet, columns: Ruler, rows: Ruler) -> Sheet:
    """Light up the upright edges that are most of a cell long, as a digit's seldom are."""
    size = columns.count * STEPS, rows.count * _STEPS_DOWN
    return upright_edges(sheet.resized(Grid(columns, rows).box(), *size), [1, 1, -2])
