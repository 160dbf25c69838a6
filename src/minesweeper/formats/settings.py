"""The settings document: the player's standing choices."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from minesweeper.formats.address import read_address, write_address
from minesweeper.formats.documents import Fields
from minesweeper.rules.options import Options

Theme: TypeAlias = Literal["system", "light", "dark"]
THEMES: tuple[Theme, ...] = get_args(Theme)
ZOOMS = [35, 50, 75, 100, 125, 150, 200]  # Percent of the size that fits the window.


@dataclass(frozen=True)
class Choices:
    options: Options
    theme: Theme = "system"
    zoom: int = 100


def read_choices(fields: Fields) -> Choices:
    options = read_address(fields.take("options", str)).options
    zoom = min(max(fields.count("zoom"), ZOOMS[0]), ZOOMS[-1])
    return Choices(options, fields.choice("theme", THEMES), zoom)


def write_choices(choices: Choices) -> dict[str, object]:
    return {"options": write_address(choices.options), "theme": choices.theme, "zoom": choices.zoom}
