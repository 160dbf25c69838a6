"""The part of the page's address after `#`, such as `board=30x16/99&seed=7&no-guess`.

The same text names a set of options wherever one is stored.
"""

from dataclasses import dataclass

from minesweeper.base.errors import InputError
from minesweeper.base.untrusted import MAX_DIGITS, whole_number
from minesweeper.formats.days import write_day
from minesweeper.rules.options import GRADES, Grade, Options
from minesweeper.rules.shapes import SHAPES
from minesweeper.rules.size import parse_size

MAX_ADDRESS = 25_000  # Characters. The largest board's id has 22,517.
_SWITCH = {"": True, "1": True, "true": True, "0": False, "false": False}
_NO_GUESS = {None: "", "gentle": "no-guess=gentle", "standard": "no-guess", "hard": "no-guess=hard"}
_FINISH = {"auto": False, "validate": True}
_FIRST = {"opening": True, "safe": False}


@dataclass(frozen=True)
class Address:
    options: Options
    seed: int | None
    game_id: str | None


def address_parts(text: str) -> dict[str, str]:
    parts = {}
    for part in text.split("&"):
        name, _, value = part.partition("=")
        parts[name.strip().lower()] = value.strip()
    return parts


def check_length(text: str) -> None:
    if len(text) > MAX_ADDRESS:
        raise InputError("address-too-long", most=MAX_ADDRESS)


def asks_for_training(text: str) -> bool:
    parts = address_parts(text) if len(text) <= MAX_ADDRESS else {}
    return "puzzle" in parts or "daily" in parts


def read_address(text: str) -> Address:
    """Parts that are left out take their defaults, so that a link means the same to everyone."""
    check_length(text)
    parts = address_parts(text)
    shapes = [name for name in SHAPES if _choice(parts, name, _SWITCH, False)]
    options = Options(
        parse_size(parts.get("board", "beginner")),
        shapes[0] if shapes else "flat",
        _read_grade(parts["no-guess"].lower()) if "no-guess" in parts else None,
        _choice(parts, "finish", _FINISH, False),
        _choice(parts, "first", _FIRST, True),
    )
    return Address(options, read_seed(parts["seed"]) if "seed" in parts else None, parts.get("id"))


def _read_grade(text: str) -> Grade | None:
    if text in _SWITCH:
        return "standard" if _SWITCH[text] else None
    for grade in GRADES:
        if grade == text:
            return grade
    raise InputError("bad-grade", given=text)


def read_seed(text: str) -> int:
    seed = whole_number(text)
    if seed is None:
        raise InputError("bad-seed", digits=MAX_DIGITS, given=text)
    return seed


def write_address(options: Options, game_id: str | None = None) -> str:
    parts = [
        f"board={options.size}" if game_id is None else f"id={game_id}",
        _NO_GUESS[options.grade],
        "" if options.shape == "flat" else options.shape,
        "finish=validate" if options.by_validate else "",
        "" if options.opening else "first=safe",
    ]
    return "&".join([part for part in parts if part])


def daily_address(day: int) -> str:
    return f"daily={write_day(day)}"


def _choice(parts: dict[str, str], name: str, meanings: dict[str, bool], default: bool) -> bool:
    if name not in parts:
        return default
    value = parts[name].lower()
    if value not in meanings:
        first, second = [word for word in sorted(meanings) if word.isalpha()]
        raise InputError("bad-address-part", name=name, first=first, second=second, given=value)
    return meanings[value]
