"""The settings document: the player's standing choices."""

from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias, get_args

from minesweeper.formats.address import read_address, write_address
from minesweeper.formats.documents import Fields
from minesweeper.rules.options import Options

Theme: TypeAlias = Literal["system", "light", "dark"]
THEMES: tuple[Theme, ...] = get_args(Theme)
ZOOMS = [35, 50, 75, 100, 125, 150, 200, 300]  # Percent of the size that fits the window.
HOLDS = [250, 380, 550, 800]  # Milliseconds.
SWITCHES = ["question_marks", "click_chords", "dim_finished", "sounds", "vibration"]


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
    """Read the settings. Release 1.0 wrote only the options, the theme and the zoom."""
    options = read_address(fields.take("options", str)).options
    theme, zoom = fields.choice("theme", THEMES), clamp_zoom(fields.count("zoom"))
    basic = Choices(options, theme, zoom, f"{options.size.width}x{options.size.height}")
    with_defaults = Fields(write_choices(basic) | fields.values)
    switches: dict[str, Any] = {name: with_defaults.take(name, bool) for name in SWITCHES}
    board, hold_ms = with_defaults.take("zoomed_board", str), with_defaults.choice("hold_ms", HOLDS)
    return replace(basic, zoomed_board=board, hold_ms=hold_ms, **switches)


def write_choices(choices: Choices) -> dict[str, object]:
    names = ["theme", "zoom", "zoomed_board", *SWITCHES, "hold_ms"]
    return {"options": write_address(choices.options)} | {n: getattr(choices, n) for n in names}
