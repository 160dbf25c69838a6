"""The part of the page's address after `#`, such as `board=30x16/99&seed=7&no-guess`.

The same text names a set of options wherever one is stored.
"""

from __future__ import annotations

from minesweeper.base.errors import InputError
from minesweeper.base.untrusted import whole_number
from minesweeper.rules.options import Options
from minesweeper.rules.shapes import SHAPES
from minesweeper.rules.size import parse_size
from minesweeper.rules.words import quoted

_SWITCH = {"": True, "1": True, "true": True, "0": False, "false": False}
_FINISH = {"auto": False, "validate": True}
_FIRST = {"opening": True, "safe": False}


class Address:
    def __init__(self, options: Options, seed: int | None, game_id: str | None) -> None:
        self.options = options
        self.seed = seed
        self.game_id = game_id


def read_address(text: str) -> Address:
    """Parts that are left out take their defaults, so that a link means the same to everyone."""
    parts = {}
    for part in text.split("&"):
        name, _, value = part.partition("=")
        parts[name.strip().lower()] = value.strip()
    shapes = [name for name in SHAPES if _choice(parts, name, _SWITCH, False)]
    options = Options(
        parse_size(parts.get("board", "beginner")),
        shapes[0] if shapes else "flat",
        _choice(parts, "no-guess", _SWITCH, False),
        _choice(parts, "finish", _FINISH, False),
        _choice(parts, "first", _FIRST, True),
    )
    return Address(options, read_seed(parts["seed"]) if "seed" in parts else None, parts.get("id"))


def read_seed(text: str) -> int:
    seed = whole_number(text)
    if seed is None:
        raise InputError(f"A seed must be a whole number of 1 to 15 digits, not {quoted(text)}.")
    return seed


def write_address(options: Options, game_id: str | None = None) -> str:
    parts = [
        f"board={options.size}" if game_id is None else f"id={game_id}",
        "no-guess" if options.no_guess else "",
        "" if options.shape == "flat" else options.shape,
        "finish=validate" if options.by_validate else "",
        "" if options.opening else "first=safe",
    ]
    return "&".join([part for part in parts if part])


def _choice(parts: dict[str, str], name: str, meanings: dict[str, bool], default: bool) -> bool:
    if name not in parts:
        return default
    value = parts[name].lower()
    if value not in meanings:
        allowed = " or ".join([word for word in sorted(meanings) if word.isalpha()])
        raise InputError(f"In the address, {name} must be {allowed}, not {quoted(value)}.")
    return meanings[value]
