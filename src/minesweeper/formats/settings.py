"""The settings document: the player's standing choices."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from minesweeper.formats.address import read_address, write_address
from minesweeper.formats.documents import Fields
from minesweeper.rules.options import Options

Theme: TypeAlias = Literal["system", "light", "dark"]
THEMES: tuple[Theme, ...] = get_args(Theme)
ZOOMS = [35, 50, 75, 100, 125, 150, 200, 300]  # Percent of the size that fits the window.
HOLDS = [250, 380, 550, 800]  # Milliseconds.


@dataclass(frozen=True)
class Choices:
    options: Options
    theme: Theme = "system"
    zoom: int = 100
    zoomed_board: str = ""  # The zoom is for this one alone, such as `30x16`.
    question_marks: bool = False
    click_chords: bool = True
    dim_finished: bool = False
    sounds: bool = False
    vibration: bool = True
    hold_ms: int = 380


def within_zooms(zoom: int) -> int:
    return min(max(zoom, ZOOMS[0]), ZOOMS[-1])


def read_choices(fields: Fields) -> Choices:
    """Release 1.0 wrote only the first three. Its zoom is taken to be for its size."""
    options = read_address(fields.take("options", str)).options
    usual = Choices(options, zoomed_board=f"{options.size.width}x{options.size.height}")
    later = Fields(_write_later(usual) | fields.values)
    return Choices(
        options,
        fields.choice("theme", THEMES),
        within_zooms(fields.count("zoom")),
        later.take("zoomed_board", str),
        later.take("question_marks", bool),
        later.take("click_chords", bool),
        later.take("dim_finished", bool),
        later.take("sounds", bool),
        later.take("vibration", bool),
        later.choice("hold_ms", HOLDS),
    )


def write_choices(choices: Choices) -> dict[str, object]:
    first = {
        "options": write_address(choices.options),
        "theme": choices.theme,
        "zoom": choices.zoom,
    }
    return first | _write_later(choices)


def _write_later(choices: Choices) -> dict[str, object]:
    return {
        "zoomed_board": choices.zoomed_board,
        "question_marks": choices.question_marks,
        "click_chords": choices.click_chords,
        "dim_finished": choices.dim_finished,
        "sounds": choices.sounds,
        "vibration": choices.vibration,
        "hold_ms": choices.hold_ms,
    }
