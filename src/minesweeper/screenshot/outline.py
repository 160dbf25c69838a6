"""Describes a glyph so that it can be compared, whatever its size, place and typeface.

A profile of the reader puts these loops first, so they keep to whole numbers and do without `zip`.
"""

from dataclasses import dataclass

_WIDTH, _HEIGHT = 12, 14  # Of a stencil.
_SPREADS = 2.15  # A stencil reaches so many standard deviations from the middle of the ink.
_NARROWEST = 0.42  # Of the height. A narrower glyph, such as a 1, is not stretched to fill it.
_ZONES_ACROSS, _ZONES_DOWN, _DIRECTIONS = 3, 4, 8
_PARTS = 16  # Of a pixel, or of a share.


@dataclass(frozen=True)
class Vector:
    values: list[int]
    length: float


def likeness(first: Vector, second: Vector) -> float:
    """Return the cosine of the angle between two vectors: 1 if they differ only in length."""
    return _dot_product(first.values, second.values) / (first.length * second.length)


def stencil_of(rows: list[list[int]]) -> Vector:
    """Centre the ink and scale it to a fixed size. Return it in reading order."""
    width = len(rows[0])
    middle_x, spread_x = _middle_and_spread([sum([row[x] for row in rows]) for x in range(width)])
    middle_y, spread_y = _middle_and_spread([sum(row) for row in rows])
    across = _samples(middle_x, max(spread_x, spread_y * _NARROWEST), _WIDTH, width)
    lines = [[0] * _WIDTH] * (len(rows) + 2)
    for y in range(len(rows)):
        row = [0]
        row += rows[y]
        row.append(0)
        lines[y + 1] = [row[x] * near + row[x + 1] * far for x, near, far in across]
    stencil: list[int] = []
    for y, near, far in _samples(middle_y, spread_y, _HEIGHT, len(rows)):
        upper, lower = lines[y], lines[y + 1]
        stencil += [upper[x] * near + lower[x] * far for x in range(_WIDTH)]
    return _vector(stencil)


def outline_of(stencil: Vector) -> Vector:
    """Sum up which way the ink's edges face in each zone. The weight of a stroke matters little."""
    ink, sums = stencil.values, [0] * (_ZONES_ACROSS * _ZONES_DOWN * _DIRECTIONS)
    for at, zones in _ZONES:
        falling, rising = ink[at + _WIDTH + 1] - ink[at], ink[at + 1] - ink[at + _WIDTH]
        if falling != 0 or rising != 0:
            straight, length, slanted, slant = _two_directions(falling + rising, falling - rising)
            for zone, weight in zones:
                sums[zone + straight] = sums[zone + straight] + length * weight
                sums[zone + slanted] = sums[zone + slanted] + slant * weight
    return _vector([round(value**0.7) for value in sums])


def _vector(values: list[int]) -> Vector:
    return Vector(values, max(_dot_product(values, values), 1) ** 0.5)


def _dot_product(first: list[int], second: list[int]) -> int:
    total = index = 0
    for value in first:
        total = total + value * second[index]
        index = index + 1
    return total


def _two_directions(right: int, down: int) -> tuple[int, int, int, int]:
    """Split a slope between the nearest straight direction and the nearest diagonal one."""
    leftwards, upwards = 1 if right < 0 else 0, 1 if down < 0 else 0
    across, along = -right if right < 0 else right, -down if down < 0 else down
    slanted = 4 + leftwards + 2 * upwards
    if across > along:
        return leftwards, across - along, slanted, along * 99 // 70  # That is √2.
    return 2 + upwards, along - across, slanted, across * 99 // 70


def _middle_and_spread(weights: list[int]) -> tuple[float, float]:
    total, places = max(sum(weights), 1), list(range(len(weights)))
    middle = _dot_product(weights, places) / total
    variance = _dot_product(weights, [at * at for at in places]) / total - middle * middle
    return middle, (variance + 1 / 12) ** 0.5  # A pixel has a width of its own.


def _samples(middle: float, spread: float, count: int, length: int) -> list[tuple[int, int, int]]:
    """Place samples on a line that has a blank added at each end.

    Each is a pixel, its share of the sample, and the share of the next pixel.
    """
    first = round((middle + 1 - _SPREADS * spread) * _PARTS)
    span = round(2 * _SPREADS * spread * _PARTS)
    places = [first + span * index // (count - 1) for index in range(count)]
    end = (length + 1) * _PARTS
    return [
        (at // _PARTS, _PARTS - at % _PARTS, at % _PARTS) if at > 0 and at < end else (0, 0, 0)
        for at in places
    ]


def _shares(length: int, zones: int) -> list[list[tuple[int, int]]]:
    """Share each place among the one or two zones whose middles are nearest."""
    shares = []
    for at in range(length):
        place = min(
            max((2 * at + 1) * zones * _PARTS // (2 * length) - _PARTS // 2, 0),
            (zones - 1) * _PARTS,
        )
        zone, far = divmod(place, _PARTS)
        shares.append([(zone, _PARTS - far), (zone + 1, far)] if far else [(zone, _PARTS)])
    return shares


def _zones() -> list[tuple[int, list[tuple[int, int]]]]:
    """For each square of four pixels, give its first one, and its weight in each zone's sums."""
    columns, rows = _shares(_WIDTH - 1, _ZONES_ACROSS), _shares(_HEIGHT - 1, _ZONES_DOWN)
    squares = []
    for y, in_rows in enumerate(rows):
        for x, in_columns in enumerate(columns):
            weights = [
                ((row * _ZONES_ACROSS + column) * _DIRECTIONS, down * across)
                for row, down in in_rows
                for column, across in in_columns
            ]
            squares.append((y * _WIDTH + x, weights))
    return squares


_ZONES = _zones()
