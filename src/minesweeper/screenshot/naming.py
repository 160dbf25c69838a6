"""Says what each glyph is: a number, a flag, or only a mark on a hidden cell."""

from dataclasses import replace

from minesweeper.screenshot.dots import count_dots
from minesweeper.screenshot.glyphs import Glyph
from minesweeper.screenshot.ink import FAINT
from minesweeper.screenshot.looks import Look
from minesweeper.screenshot.outline import likeness

_LEGIBLE, _CLEAR = 0.87, 0.92  # Likeness to a shape.
_CLEAR_LEAD = 0.02  # Over the next best letter.
_SAME_DRAWING = 0.92  # Likeness to another glyph on the board.
_SAME_HEIGHT = 1.3
_MOST_DOTTED = 24  # Glyphs whose dots are counted.


def name_glyphs(glyphs: list[Glyph]) -> list[Look]:
    """Name the glyphs, and join those that are one drawing. Leave out what is only noise.

    The clear digits are the models for the rest, since a board has one typeface.
    """
    plain = _with_plain_ink(glyphs)
    models = [glyph for glyph in plain if _is_clear_digit(glyph)]
    dotted = _numbers_in_dots(plain)
    if _cell_count([glyph for glyph, _ in dotted]) <= _cell_count(models):
        dotted = []
    named: list[tuple[Glyph, Look]] = []
    for glyph in glyphs:
        if glyph in plain or _is_dimmed_digit(glyph, models):
            look = _name_dots(glyph, dotted) if dotted else _name(glyph, models)
            may_be_noise = glyph.ink.contrast < (1.5 if look.letter == "F" else 1) * FAINT
            _add(glyph, replace(look, rival="H") if may_be_noise else look, named)
    return [look for _, look in named]


def _with_plain_ink(glyphs: list[Glyph]) -> list[Glyph]:
    """Leave out faint ink. Where all digits are faint, a well-formed one may be fainter still."""
    strongest = max([glyph.ink.contrast for glyph in glyphs if _is_clear_digit(glyph)], default=255)
    least = min(FAINT, strongest // 2)
    return [g for g in glyphs if g.ink.contrast >= (least if g.score >= _CLEAR else FAINT)]


def _is_clear_digit(glyph: Glyph) -> bool:
    return _is_clear(glyph) and glyph.letter.isdigit()


def _cell_count(glyphs: list[Glyph]) -> int:
    return sum([len(glyph.cells) for glyph in glyphs])


def _is_clear(glyph: Glyph) -> bool:
    """Tell whether a glyph's shape leaves no doubt. A flag that is like a 1 shows by its rim."""
    return glyph.score >= _CLEAR and glyph.lead >= _CLEAR_LEAD / (3 if glyph.rival == "F" else 1)


def _is_distinct(glyph: Glyph) -> bool:
    return _is_clear(glyph) or (glyph.score >= _LEGIBLE and glyph.lead >= 2 * _CLEAR_LEAD)


def _has_height_of_digits(glyph: Glyph, models: list[Glyph]) -> bool:
    heights = [glyph.height, models[0].height if models else glyph.height]
    return max(heights) < _SAME_HEIGHT * min(heights)


def _is_dimmed_digit(glyph: Glyph, models: list[Glyph]) -> bool:
    """Tell faint ink that is a digit from noise, which seldom has a digit's shape and height."""
    if glyph.letter not in "12345678" or not _has_height_of_digits(glyph, models):
        return False
    has_twin = True in [likeness(glyph.outline, model.outline) > _SAME_DRAWING for model in models]
    is_strong = glyph.score >= _LEGIBLE and 2 * glyph.ink.contrast > FAINT
    return has_twin or is_strong or (bool(models) and _is_distinct(glyph))


def _numbers_in_dots(glyphs: list[Glyph]) -> list[tuple[Glyph, int]]:
    """Pair the glyphs that are dots with their numbers. Single dots alone could be anything."""
    counted = [(glyph, count_dots(glyph.ink.rows)) for glyph in glyphs[:_MOST_DOTTED]]
    dotted = [(glyph, count) for glyph, count in counted if 1 <= count <= 8]
    return dotted if len({count for _, count in dotted}) > 1 else []


def _name_dots(glyph: Glyph, dotted: list[tuple[Glyph, int]]) -> Look:
    """Name a glyph on a board of dots, where each number has a colour of its own."""
    counts = [count for other, count in dotted if other is glyph]
    by_colour = [count for other, count in dotted if other.has_colours_of(glyph.tile, glyph.ink)]
    commonest = [other for other, count in dotted if count in counts][:1]
    if commonest and commonest[0].has_colours_of(glyph.tile, glyph.ink):
        return Look(glyph.cells[:], str(counts[0]), is_sure=True)
    rivals = by_colour + counts
    return Look(glyph.cells[:], "F", is_sure=False, rival=str(rivals[0]) if rivals else "")


def _name(glyph: Glyph, models: list[Glyph]) -> Look:
    """Name a glyph by its shape, and by the clear digits that the board has."""
    cells = glyph.cells[:]
    best_digit = max("012345678", key=lambda digit: glyph.scores[digit])
    if glyph.score < _LEGIBLE:
        letters = [best_digit, "F"] if glyph.letter == best_digit else ["F", best_digit]
        return Look(cells, letters[0], is_sure=False, rival=letters[1])
    if not glyph.letter.isdigit():
        is_no_digit = glyph.score - glyph.scores[best_digit] >= _CLEAR_LEAD
        return Look(cells, glyph.letter, is_no_digit, best_digit)
    return _name_digit(glyph, models)


def _name_digit(glyph: Glyph, models: list[Glyph]) -> Look:
    """Settle a near tie by a model that is drawn the same. That is sure only if the two agree."""
    cells = glyph.cells[:]
    near = [model for model in models if glyph.scores[model.letter] > glyph.score - _CLEAR_LEAD]
    twins = [model for model in near if _is_same_drawing(glyph, model)]
    letter = twins[0].letter if twins else glyph.letter
    commonest = [model for model in near if model.letter == letter][:1] or [glyph]
    is_usual = likeness(glyph.outline, commonest[0].outline) > _SAME_DRAWING
    is_legible = letter == glyph.letter and (bool(twins) or _is_distinct(glyph))
    if not _has_height_of_digits(glyph, models):
        return Look(cells, letter, is_sure=False, rival="F")
    rival = glyph.rival if letter == glyph.letter else glyph.letter
    return Look(cells, letter, is_legible and is_usual, rival)


def _is_same_drawing(glyph: Glyph, other: Glyph) -> bool:
    is_same_shape = likeness(glyph.outline, other.outline) > _SAME_DRAWING
    return is_same_shape and other.has_colours_of(glyph.tile, glyph.ink)


def _add(glyph: Glyph, look: Look, named: list[tuple[Glyph, Look]]) -> None:
    for other, known in named:
        is_read_alike = (known.letter, known.is_sure) == (look.letter, look.is_sure)
        if is_read_alike and _is_same_drawing(glyph, other):
            known.cells.extend(look.cells)
            return
    named.append((glyph, look))
