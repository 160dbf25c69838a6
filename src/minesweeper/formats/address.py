"""The part of the page's address after `#`, such as `board=30x16/99&seed=7&no-guess`.

The same text names a set of options wherever one is stored.
"""

from dataclasses import dataclass
from typing import TypeAlias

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
class GameRoute:
    address: str
    options: Options
    seed: int | None
    game_id: str | None


@dataclass(frozen=True)
class PuzzleRoute:
    """Its parts are as they were typed. Training, which loads later, checks them."""

    topic: str
    seed: str | None


@dataclass(frozen=True)
class DailyRoute:
    date: str  # As it was typed. Empty for today.


TrainingRoute: TypeAlias = PuzzleRoute | DailyRoute
Route: TypeAlias = GameRoute | TrainingRoute


def read_route(address: str) -> Route:
    """Return what an address asks for. Raises InputError for a game that cannot be had."""
    check_length(address)
    parts = address_parts(address)
    if "daily" in parts:
        return DailyRoute(parts["daily"])
    if "puzzle" in parts:
        return PuzzleRoute(parts["puzzle"], parts.get("seed"))
    return _game_route(address, parts)


def read_address(address: str) -> GameRoute:
    """Read an address that is known to be of a game, such as a stored one."""
    check_length(address)
    return _game_route(address, address_parts(address))


def address_parts(text: str) -> dict[str, str]:
    parts = {}
    for part in text.split("&"):
        name, _, value = part.partition("=")
        parts[name.strip().lower()] = value.strip()
    return parts


def check_length(text: str) -> None:
    if len(text) > MAX_ADDRESS:
        raise InputError("address-too-long", most=MAX_ADDRESS)


def _game_route(address: str, parts: dict[str, str]) -> GameRoute:
    """Give missing parts their defaults, so that a link means the same to everyone."""
    shapes = [name for name in SHAPES if _choice(parts, name, _SWITCH, False)]
    options = Options(
        parse_size(parts.get("board", "beginner")),
        shapes[0] if shapes else "flat",
        _read_grade(parts["no-guess"].lower()) if "no-guess" in parts else None,
        _choice(parts, "finish", _FINISH, False),
        _choice(parts, "first", _FIRST, True),
    )
    seed = read_seed(parts["seed"]) if "seed" in parts else None
    return GameRoute(address, options, seed, parts.get("id"))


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
