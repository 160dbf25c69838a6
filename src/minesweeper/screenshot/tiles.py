"""Cuts a board into tiles, one for each cell, and finds each one's face and the ink on it."""

from dataclasses import dataclass

from minesweeper.base.tasks import Task
from minesweeper.screenshot.grid import Grid
from minesweeper.screenshot.ink import Ink, find_ink
from minesweeper.screenshot.picture import Picture
from minesweeper.screenshot.strip import SIDE, Colour, Strip, colour_gap

# Inside any bevel or gap, and mostly outside any digit.
_RING = [(3, 3), (12, 3), (20, 3), (3, 12), (20, 12), (3, 20), (12, 20), (20, 20)]
_RING += [(4, 4), (19, 4), (4, 8), (19, 8), (4, 15), (19, 15), (4, 19), (19, 19)]
SAME_LOOK = 9  # The most that `look_gap` gives for cells that are drawn the same.
_SAME_FACE = 14
_MOST_PLAIN_FACES = 12


@dataclass(frozen=True)
class Tile:
    face: Colour
    rim: list[int]  # How much brighter than the face it is at the left, top, right and bottom.
    ink: Ink | None


def cut_tiles(picture: Picture, grid: Grid) -> Task[list[Tile]]:
    """Return the tiles in reading order."""
    plain_faces = yield from _plain_faces(picture, grid)
    tiles = []
    for row in range(grid.rows.count):
        strip = Strip(picture, grid, row)
        for corner in strip.corners:
            yield row / grid.rows.count
            face = _face_pixel(strip, corner, plain_faces)
            ink = find_ink(strip, corner, face)
            tiles.append(Tile(strip.colour(face), _rim(strip, corner, face), ink))
    return tiles


def look_gap(first: Tile, second: Tile) -> int:
    """Tell how much two tiles differ, apart from their ink. One side may show a neighbour."""
    rims = sorted([abs(first.rim[side] - second.rim[side]) for side in range(4)])
    return max(colour_gap(first.face, second.face), rims[2])


def gap_to_nearest(tile: Tile, others: list[Tile]) -> int:
    nearest = 255
    for other in others:
        if colour_gap(tile.face, other.face) < nearest:  # Or it cannot be nearer.
            nearest = min(nearest, look_gap(tile, other))
    return nearest


def samples_of(tiles: list[Tile], cells: list[int]) -> list[Tile]:
    """Return the tiles of a few of these cells, evenly spread."""
    return [tiles[cell] for cell in cells[:: 1 + len(cells) // 16]]


def _plain_faces(picture: Picture, grid: Grid) -> Task[list[Colour]]:
    """List colours that go all round some tile, from a few rows across the board."""
    faces: list[Colour] = []
    for row in range(0, grid.rows.count, 1 + grid.rows.count // 6):
        yield 0.0
        strip = Strip(picture, grid, row)
        for corner in strip.corners:
            ring = _ring(strip, corner)
            colour = strip.colour(ring[0])
            if _is_even(strip, ring) and not _is_among(colour, faces):
                faces.append(colour)
    return faces[:_MOST_PLAIN_FACES]


def _face_pixel(strip: Strip, corner: int, plain_faces: list[Colour]) -> int:
    """Choose a pixel around the glyph. A fat glyph covers most, but has no plain face's colour."""
    ring = _ring(strip, corner)
    commonest = _commonest(strip, ring)
    if _is_even(strip, ring) or _is_among(strip.colour(commonest), plain_faces):
        return commonest
    known = [pixel for pixel in ring if _is_among(strip.colour(pixel), plain_faces)]
    return _commonest(strip, known) if len(known) >= 3 else commonest


def _ring(strip: Strip, corner: int) -> list[int]:
    width = strip.width
    return [corner + y * width + x for x, y in _RING]


def _is_even(strip: Strip, pixels: list[int]) -> bool:
    values = [strip.grey[pixel] for pixel in pixels]
    return max(values) - min(values) < _SAME_FACE


def _is_among(colour: Colour, others: list[Colour]) -> bool:
    return True in [colour_gap(colour, other) < _SAME_FACE for other in others]


def _commonest(strip: Strip, pixels: list[int]) -> int:
    """Return the middle pixel of that half of them which differ the least in brightness."""
    values = [strip.grey[pixel] for pixel in pixels]
    ordered, half = sorted(values), (len(values) + 1) // 2
    spreads = [ordered[at + half - 1] - ordered[at] for at in range(len(values) - half + 1)]
    return pixels[values.index(ordered[spreads.index(min(spreads)) + half // 2])]


def _rim(strip: Strip, corner: int, face: int) -> list[int]:
    grey, down, middle, far = strip.grey, strip.width, SIDE // 2, SIDE - 3
    row, column = corner + middle * down, corner + middle
    pairs = [(row + 1, 1), (column + down, down), (row + far, 1), (column + far * down, down)]
    return [(grey[pixel] + grey[pixel + step]) // 2 - grey[face] for pixel, step in pairs]
