"""Lifts what is drawn on a cell off its face."""

from dataclasses import dataclass

from minesweeper.screenshot.strip import SIDE, Colour, Strip

_SCANNED_ROWS = (8, 11, 14)
_SCANNED_COLUMNS = list(range(6, 18))
FAINT = 56  # Ink with less contrast may be shading, or the noise of a JPEG.
_FAINTEST = 14
_INSIDE = list(range(2, SIDE - 2))  # No ink is looked for nearer to a cell's edge.
SOLID = 100
_CUT_OFF = 43  # Ink is measured from 0 to SOLID + this, and then this is taken off.
_FRINGE = 12  # A line with no more ink than this is clear.


@dataclass(frozen=True)
class Ink:
    colour: Colour
    contrast: int  # With the face, in the channel where that is highest.
    rows: list[list[int]]  # Cropped to its bounds. From 0 for no ink to SOLID.


def find_ink(strip: Strip, corner: int, face: int) -> Ink | None:
    """Return the ink in the cell at the pixel `corner`, whose ground is like the pixel `face`."""
    pixel = _inkiest_pixel(strip, corner, face)
    if pixel is None:
        return None
    gaps = [abs(channel[pixel] - channel[face]) for channel in strip.channels]
    contrast = max(gaps)
    # JPEG blurs colours, but not brightness.
    shows_in_grey = 3 * abs(strip.grey[pixel] - strip.grey[face]) > contrast
    plane = strip.grey if shows_in_grey else strip.channels[gaps.index(contrast)]
    ink = _cropped(_measured(plane, strip.width, corner, face, pixel))
    is_noise = contrast < 1.5 * FAINT and len(ink) >= len(_INSIDE) - 1
    return None if is_noise else Ink(strip.colour(pixel), contrast, ink)


def _inkiest_pixel(strip: Strip, corner: int, face: int) -> int | None:
    """Find the pixel near the middle that is least like the face, unless all there is smooth."""
    inkiest, most = None, _FAINTEST
    for y in _SCANNED_ROWS:
        start = corner + y * strip.width
        for channel in strip.channels:
            line = [channel[start + x] for x in _SCANNED_COLUMNS]
            lowest, highest, ground = min(line), max(line), channel[face]
            value = highest if highest - ground > ground - lowest else lowest
            gap = abs(value - ground)
            if gap > most and highest - lowest >= _FAINTEST and _has_sharp_step(line):
                inkiest, most = start + _SCANNED_COLUMNS[line.index(value)], gap
    return inkiest


def _has_sharp_step(line: list[int]) -> bool:
    """Tell the edge of a stroke from the shading of a face."""
    steps = [line[x + 2] - line[x] for x in range(len(line) - 2)]
    return max(steps) >= _FAINTEST or min(steps) <= -_FAINTEST


def _measured(plane: list[int], width: int, corner: int, face: int, ink: int) -> list[list[int]]:
    """Return how much ink each pixel of a cell has. A table is far quicker than working it out."""
    amounts = _amounts(plane[face], plane[ink])
    starts = [corner + y * width for y in _INSIDE]
    return [[amounts[plane[start + x]] for x in _INSIDE] for start in starts]


def _amounts(face: int, ink: int) -> list[int]:
    """Tell for each of the 256 values how much ink it is, where these two are none and full."""
    gap = abs(ink - face)
    steps = [(SOLID + _CUT_OFF) * step // gap - _CUT_OFF for step in range(gap + 1)]
    ramp = [0 if amount < 0 else amount for amount in steps]
    if ink > face:
        return [0] * face + ramp + [SOLID] * (255 - ink)
    return [SOLID] * ink + ramp[::-1] + [0] * (255 - face)


def _cropped(rows: list[list[int]]) -> list[list[int]]:
    """Crop the ink to the clear space around the middle."""
    last = len(rows) - 1
    _erase_walls(rows)
    left, top, right, bottom = 5, 5, last - 5, last - 5
    while True:
        kept = rows[top : bottom + 1]
        if top > 0 and _has_ink(rows[top - 1], left, right):
            top -= 1
        elif bottom < last and _has_ink(rows[bottom + 1], left, right):
            bottom += 1
        elif left > 0 and max([row[left - 1] for row in kept]) > _FRINGE:
            left -= 1
        elif right < last and max([row[right + 1] for row in kept]) > _FRINGE:
            right += 1
        else:
            return [row[left : right + 1] for row in kept]


def _has_ink(row: list[int], left: int, right: int) -> bool:
    return max(row) > _FRINGE and max(row[left : right + 1]) > _FRINGE


def _erase_walls(rows: list[list[int]]) -> None:
    """Erase the outer lines that have ink from end to end, since a glyph may touch them."""
    outer = [0, 1, 2, -3, -2, -1]
    walls = [x for x in outer if rows[0][x] > 0 and min([row[x] for row in rows]) > 0]
    for y in outer:
        if rows[y][0] > 0 and min(rows[y]) > 0:
            rows[y] = [0] * len(rows)
    for x in walls:
        for row in rows:
            row[x] = 0
