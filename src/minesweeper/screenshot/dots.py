"""Counts the dots of a number that is drawn as on a die."""

from minesweeper.rules.board import Board
from minesweeper.screenshot.ink import SOLID

_SMALLEST_DOT = 5  # Pixels.


def count_dots(rows: list[list[int]]) -> int:
    """Return how many dots the ink is, or 0 if it is anything but round dots of one size."""
    pixels = Board(len(rows[0]), len(rows))
    is_left = [2 * value > SOLID for row in rows for value in row]
    sizes = []
    for first in range(pixels.area):
        if is_left[first]:
            blot = _take_blot(pixels, is_left, first)
            if not _is_round(pixels, blot):
                return 0
            sizes.append(len(blot))
    return len(sizes) if sizes and min(sizes) >= max(_SMALLEST_DOT, max(sizes) / 3) else 0


def _take_blot(pixels: Board, is_left: list[bool], first: int) -> list[int]:
    """Remove and return the pixels that are joined to `first` by their sides."""
    blot, width = [first], pixels.width
    is_left[first] = False
    for pixel in blot:
        beside = [other for other in (pixel - 1, pixel + 1) if other // width == pixel // width]
        for other in (*beside, pixel - width, pixel + width):
            if 0 <= other < pixels.area and is_left[other]:
                is_left[other] = False
                blot.append(other)
    return blot


def _is_round(pixels: Board, blot: list[int]) -> bool:
    width = len({pixel % pixels.width for pixel in blot})
    height = len({pixel // pixels.width for pixel in blot})
    return max(width, height) <= 1.7 * min(width, height) and len(blot) > 0.58 * width * height
