"""What the reader needs of a picture. The page's canvas supplies it, and Pillow the command's."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from minesweeper.base.errors import InputError
from minesweeper.base.untrusted import MAX_NUMBER

MAX_MEGAPIXELS = 40
Blend: TypeAlias = Literal["difference", "darken", "lighten", "screen"]  # As CSS defines them.
_ROOT_OF_TWO = 1.4143


@dataclass(frozen=True)
class Box:
    """A rectangle in pixels. It may lie between pixels, and reach past the picture."""

    left: float
    top: float
    right: float
    bottom: float


class Picture(Protocol):
    """Opaque pixels that never change. All that lies outside them is black."""

    width: int
    height: int

    def scaled(self, box: Box, width: int, height: int) -> Picture:
        """Crop, and scale by interpolation. Below half the size, that would skip pixels."""

    def blended(self, how: Blend, right: int, down: int) -> Picture:
        """Blend each pixel with the one so far to its right and below it, where there is one."""

    def grey(self) -> Picture: ...

    def channel(self, index: int) -> list[int]:
        """Return each pixel's red (0), green (1) or blue (2), in reading order."""


def check_pixel_count(width: int, height: int) -> None:
    if width * height > MAX_MEGAPIXELS * 1_000_000:
        raise InputError("picture-too-large", most=MAX_MEGAPIXELS)


def typed_box(numbers: list[str]) -> Box | None:
    """Parse a box from its left, top, right and bottom, or return None if they make none."""
    try:
        left, top, right, bottom = [float(number) for number in numbers]
    except ValueError:
        return None
    is_a_box = -MAX_NUMBER < left < right < MAX_NUMBER and -MAX_NUMBER < top < bottom < MAX_NUMBER
    return Box(left, top, right, bottom) if is_a_box else None


def part_within(picture: Picture, box: Box) -> Box:
    """Return the part of a box that lies in the picture. Raise InputError if next to none does."""
    left, right = max(box.left, 0), min(box.right, picture.width)
    top, bottom = max(box.top, 0), min(box.bottom, picture.height)
    if min(right - left, bottom - top) < 1:
        raise InputError("bad-box", width=picture.width, height=picture.height)
    return Box(left, top, right, bottom)


def whole(picture: Picture) -> Box:
    return Box(0, 0, picture.width, picture.height)


def resized(picture: Picture, box: Box, width: int, height: int) -> Picture:
    """Crop, and scale to any size. It shrinks by halves, so that every pixel counts."""
    across = _doubled_until_near(width, box.right - box.left)
    down = _doubled_until_near(height, box.bottom - box.top)
    picture = picture.scaled(box, across, down)
    while across > width or down > height:
        across, down = max(across // 2, width), max(down // 2, height)
        picture = picture.scaled(whole(picture), across, down)
    return picture


def _doubled_until_near(length: int, target: float) -> int:
    while length * _ROOT_OF_TWO < target:
        length *= 2
    return length
