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


def clamp_zoom(zoom: int) -> int:
    return min(max(zoom, ZOOMS[0]), ZOOMS[-1])


def read_choices(fields: Fields) -> Choices:
    """Read the settings. Release 1.0 wrote only three, and its zoom is taken as for its size."""
    options = read_address(fields.take("options", str)).options
    defaults = Choices(options, zoomed_board=f"{options.size.width}x{options.size.height}")
    added = Fields(_fields_added_since_1_0(defaults) | fields.values)
    return Choices(
        options,
        fields.choice("theme", THEMES),
        clamp_zoom(fields.count("zoom")),
        added.take("zoomed_board", str),
        added.take("question_marks", bool),
        added.take("click_chords", bool),
        added.take("dim_finished", bool),
        added.take("sounds", bool),
        added.take("vibration", bool),
        added.choice("hold_ms", HOLDS),
    )


def write_choices(choices: Choices) -> dict[str, object]:
    options = write_address(choices.options)
    original = {"options": options, "theme": choices.theme, "zoom": choices.zoom}
    return original | _fields_added_since_1_0(choices)


def _fields_added_since_1_0(choices: Choices) -> dict[str, object]:
    return {
        "zoomed_board": choices.zoomed_board,
        "question_marks": choices.question_marks,
        "click_chords": choices.click_chords,
        "dim_finished": choices.dim_finished,
        "sounds": choices.sounds,
        "vibration": choices.vibration,
        "hold_ms": choices.hold_ms,
    }
