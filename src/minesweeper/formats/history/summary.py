"""What a list or a plot needs to know of a game. It is stored as a row, to be quick to load."""

import json
from dataclasses import dataclass
from typing import Any, get_args

from minesweeper.base.errors import InputError
from minesweeper.base.untrusted import MAX_NUMBER
from minesweeper.formats.address import read_address
from minesweeper.formats.documents import LAST_DATE, damaged
from minesweeper.formats.origin import Origin, origin_of
from minesweeper.rules.figures import Outcome
from minesweeper.rules.options import Options

OWN = ""  # As a player: whoever plays in this browser.
UNNAMED = "?"  # As a player: of a file that names none.
NOTHING_TO_TELL = "-"  # As the `skills` or `causes` of a game that has been judged.
# The first lacked `skills` and `spots`. The first three lacked `causes`, and are judged again.
_VERSION = 4
_TYPES = (str, int, str, str, str, str, int, int, int, int, bool, bool, bool, bool, bool, int, bool)
_TYPES_BY_VERSION = {
    1: _TYPES,
    2: (*_TYPES, str, str),
    3: (*_TYPES, str, str),
    4: (*_TYPES, str, str, str),
}
_LONGEST_TEXT = 200
_LONGEST_FINDINGS = 5000


@dataclass(frozen=True)
class Summary:
    id: str
    date: int  # Milliseconds since 1970.
    size: str
    modes: str  # As in an address, such as `no-guess&wrap`.
    player: str
    outcome: Outcome  # That of its first ending.
    time_ms: int
    bbbv: int
    solved: int
    clicks: int
    no_flags: bool
    assisted: bool
    resumes: bool  # It is there to be played on.
    pinned: bool = False  # Release 1.0 put it aside, and had no limit on such games.
    judged: bool = False
    mistakes: int = -1  # Until it is judged, and if it cannot be.
    bad_luck: bool = False
    skills: str = ""  # Until it is judged. `app/history/skills.py` reads and writes these two.
    spots: str = ""
    causes: str = ""  # Until it is judged. `app/history/costs.py` reads and writes it.

    @property
    def origin(self) -> Origin:
        return origin_of(self.id)

    @property
    def waits_to_be_judged(self) -> bool:
        return self.outcome != "unfinished" and not (self.judged and self.causes)


def mode_address(size: str, modes: str) -> str:
    return f"board={size}&{modes}" if modes else f"board={size}"


def size_and_modes(address: str) -> tuple[str, str]:
    """Split an address that `mode_address` wrote."""
    size, _, modes = address.removeprefix("board=").partition("&")
    return size, modes


def options_of(size: str, modes: str) -> Options:
    return read_address(mode_address(size, modes)).options


def write_summary(game: Summary) -> str:
    names = [game.id, game.date, game.size, game.modes, game.player, game.outcome]
    figures = [game.time_ms, game.bbbv, game.solved, game.clicks, game.no_flags]
    marks = [game.assisted, game.resumes, game.pinned, game.judged, game.mistakes, game.bad_luck]
    findings = [game.skills, game.spots, game.causes]
    return json.dumps([_VERSION, *names, *figures, *marks, *findings], separators=(",", ":"))


def read_summaries(texts: list[str]) -> list[Summary]:
    """Read rows from our own database, leaving out damaged ones and those of a newer release."""
    rows: Any
    try:
        rows = json.loads(f"[{','.join(texts)}]")
        return [Summary(*row[1:]) for row in rows if row[0] <= _VERSION]
    except (ValueError, TypeError, LookupError):
        return [] if len(texts) == 1 else [game for t in texts for game in read_summaries([t])]


def checked_summary(row: Any) -> Summary:
    """Read a row from a file, checking every field."""
    if type(row) is not list or not row or type(row[0]) is not int:
        raise damaged("summary")
    if row[0] > _VERSION:
        raise InputError("newer-version", version=row[0], newest=_VERSION)
    if [type(value) for value in row[1:]] != list(_TYPES_BY_VERSION.get(row[0], [None])):
        raise damaged("summary")
    game = Summary(*row[1:])
    counts = (game.time_ms, game.bbbv, game.solved, game.clicks, game.mistakes + 1, game.date)
    is_sound = (
        game.outcome in get_args(Outcome)
        and 0 <= min(counts) <= max(counts) <= MAX_NUMBER
        and game.date < LAST_DATE
        and 0 < len(game.id) + len(game.player) <= _LONGEST_TEXT
        and len(game.skills) + len(game.spots) + len(game.causes) <= _LONGEST_FINDINGS
        and ":" not in game.id
    )
    if not is_sound:
        raise damaged("summary")
    return game
