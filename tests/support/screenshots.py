"""Draws positions as other programs might, and changes pictures as people do on the way."""

import io
import random
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont

from minesweeper.base.tasks import finish
from minesweeper.cli.pictures import decode_picture
from minesweeper.rules.board import Board
from minesweeper.rules.excerpt import excerpt_of
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.move import Move
from minesweeper.screenshot.reader import read_screenshot

BRIGHT = ("#1030e0", "#107820", "#e01818", "#101078", "#781010", "#107878", "#101010", "#606060")
PALE = ("#80b8ff", "#70d888", "#ff8880", "#c0a8ff", "#f0b060", "#58d8d8", "#f0f0f0", "#a8b4b8")
_FINE = 3  # Drawn this many times as large, and then shrunk, for smooth edges.
_SEGMENTS = ["bc", "abged", "abgcd", "fgbc", "afgcd", "afgecd", "abc", "abcdefg"]
_SEGMENT_ENDS = {
    "a": (-1, -1, 1, -1),
    "b": (1, -1, 1, 0),
    "c": (1, 0, 1, 1),
    "d": (-1, 1, 1, 1),
    "e": (-1, 0, -1, 1),
    "f": (-1, -1, -1, 0),
    "g": (-1, 0, 1, 0),
}
_DOTS = [(0, 0)], [(-1, 0), (1, 0)], [(-1, -1), (1, -1), (0, 1)]
_CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
_DOTS += _CORNERS, [*_CORNERS, (0, 0)], [(x, y) for x in (-1, 1) for y in (-1.2, 0, 1.2)]


@dataclass(frozen=True)
class Skin:
    page: str = "#f4f4f4"
    hidden: tuple = ("#4878b8",)  # Two colours are a chequer.
    open: tuple = ("#ffffff",)
    lines: str | None = "#303030"  # What shows between the cells.
    gap: float = 0.06
    corner: float = 0.0
    bevel: float = 0.0
    inks: tuple = BRIGHT
    flag: str = "#e02010"
    digits: str = "type"  # Or "segments", or "dots".
    zero: bool = False  # It is printed.
    size: float = 0.75
    bold: float = 0.02
    font: str | None = None
    cell: tuple = (28, 28)


SKINS = {
    "lined": Skin(),
    "bevelled": Skin("#c0c0c0", ("#c0c0c0",), ("#c0c0c0",), "#808080", bevel=0.12, cell=(16, 16)),
    "lawn": Skin("#406830", ("#a8d850", "#a0d048"), ("#e4c4a0", "#d8b898"), None, gap=0),
    "night": Skin("#101418", ("#485868",), ("#202830",), "#101418", 0.1, 0.18, inks=PALE),
    "one ink": Skin("#fafafa", ("#b8bcb4",), ("#dededc",), "#fafafa", inks=("#303030",) * 8),
    "oblong": Skin("#ffffff", ("#0878b0",), ("#c8d8f0",), "#ffffff", 0.12, cell=(36, 29), bold=0),
    "segments": Skin(
        "#000000", ("#506050",), ("#182018",), "#000000", inks=PALE, digits="segments"
    ),
    "dice": Skin("#000000", ("#505050",), ("#202020",), "#000000", inks=PALE, digits="dots"),
}


def game_in_progress(seed, width=16, height=12, mines=36, share=0.5):
    """Rows of a game that is cleared outwards from an opening, with most plain mines flagged."""
    rng, board = random.Random(seed), Board(width, height)
    first = board.cell_at(rng.randrange(1, height - 1), rng.randrange(1, width - 1))
    free = [cell for cell in range(board.area) if board.distance(cell, first) > 1]
    game = Game(Layout(board, rng.sample(free, mines)))
    for cell in sorted(
        range(board.area), key=lambda c: board.distance(c, first) + 3 * rng.random()
    ):
        if game.safe_left < (1 - share) * (board.area - mines):
            break
        if not game.layout.has_mine(cell):
            game.play(Move(0, "reveal", cell))
        elif rng.random() < 0.7:
            game.play(Move(0, "flag", cell))
    return excerpt_of(game.position()).rows()


def draw(rows, skin=SKINS["lined"], margin=(30, 70, 30, 24)):
    """A window with a title, and the board `margin` pixels from its left, top, right and bottom."""
    across, down = (side * _FINE for side in skin.cell)
    left, top, right, bottom = (side * _FINE for side in margin)
    size = left + len(rows[0]) * across + right, top + len(rows) * down + bottom
    image = Image.new("RGB", size, skin.page)
    pen = ImageDraw.Draw(image)
    pen.text((left, top / 4), "Mines 12:07", "#888888", ImageFont.load_default(14 * _FINE))
    if skin.lines:
        pen.rectangle((left, top, size[0] - right - 1, size[1] - bottom - 1), skin.lines)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            box = left + x * across, top + y * down, left + (x + 1) * across, top + (y + 1) * down
            _draw_face(pen, skin, box, letter in "HF", x + y)
            _draw_glyph(pen, skin, box, letter)
    return image.reduce(_FINE)


def _draw_face(pen, skin, box, is_hidden, parity):
    left, top, right, bottom = box
    colours, side = skin.hidden if is_hidden else skin.open, bottom - top
    inset = side * skin.gap / 2
    if is_hidden and skin.bevel:
        pen.polygon([(left, top), (right - 1, top), (left, bottom - 1)], "#ffffff")
        pen.polygon([(right - 1, bottom - 1), (right - 1, top), (left, bottom - 1)], "#787878")
        inset = side * skin.bevel
    face = left + inset, top + inset, right - inset - 1, bottom - inset - 1
    pen.rounded_rectangle(face, side * skin.corner, colours[parity % len(colours)])


def _draw_glyph(pen, skin, box, letter):
    x, y, side = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2, box[3] - box[1]
    if letter == "F":
        cloth = [(-0.16, -0.3), (0.28, -0.13), (-0.16, 0.04)]
        pen.polygon([(x + u * side, y + v * side) for u, v in cloth], skin.flag)
        pen.rectangle((x - 0.2 * side, y - 0.3 * side, x - 0.14 * side, y + 0.3 * side), skin.flag)
    if letter in "HF" or (letter == "0" and not skin.zero):
        return
    index = int(letter) - 1
    if skin.digits == "dots":
        for u, v in _DOTS[index]:
            pen.circle((x + u * 0.19 * side, y + v * 0.19 * side), 0.09 * side, skin.inks[index])
    elif skin.digits == "segments":
        for segment in _SEGMENTS[index]:
            u1, v1, u2, v2 = _SEGMENT_ENDS[segment]
            ends = [(x + u * 0.16 * side, y + v * 0.27 * side) for u, v in ((u1, v1), (u2, v2))]
            pen.line(ends, skin.inks[index], round(0.09 * side))
    else:
        size = round(side * skin.size)
        font = ImageFont.truetype(skin.font, size) if skin.font else ImageFont.load_default(size)
        bold = round(side * skin.bold)
        pen.text((x, y), letter, skin.inks[index], font, anchor="mm", stroke_width=bold)


def as_file(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def scaled(image, factor):
    size = round(image.width * factor), round(image.height * factor)
    return image.resize(size, Image.Resampling.LANCZOS)


def read(picture, box=None):
    data = picture if isinstance(picture, bytes) else as_file(picture)
    return finish(read_screenshot(decode_picture(data), box))
