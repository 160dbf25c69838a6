"""A list of games as CSV, for a spreadsheet."""

from collections.abc import Callable

from minesweeper.base.tasks import Task
from minesweeper.base.untrusted import printable
from minesweeper.formats.history.summary import Summary

_HEADER = (
    "date,player,size,modes,outcome,time_s,3bv,solved_3bv,3bv_per_s,clicks,ioe,no_flags,assisted,"
    "mistakes,bad_luck"
)
_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel takes the names for an old code page.
_SEPARATORS = ",;|"  # Spreadsheets split on these, and on tabs, which are not printable.
_FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def write_game_list(games: list[Summary], local_time: Callable[[int], str]) -> Task[list[str]]:
    lines = [f"{_BYTE_ORDER_MARK}{_HEADER}\r\n"]
    for game in games:
        lines.append(f"{local_time(game.date)},{','.join(_csv_fields(game))}\r\n")
        yield len(lines) / (len(games) + 1)
    return lines


def _csv_fields(game: Summary) -> list[str]:
    is_judged = game.mistakes >= 0
    return [
        _quoted_for_csv(game.player),
        game.size,
        game.modes,
        game.outcome,
        f"{game.time_ms / 1000:.3f}",
        str(game.bbbv),
        str(game.solved),
        _ratio(1000 * game.solved, game.time_ms),
        str(game.clicks),
        _ratio(game.solved, game.clicks),
        _yes_or_no(game.no_flags),
        _yes_or_no(game.assisted),
        str(game.mistakes) if is_judged else "",
        _yes_or_no(game.bad_luck) if is_judged and game.outcome == "lost" else "",
    ]


def _quoted_for_csv(text: str) -> str:
    """Quote a text, and guard each place in it where a cell could begin.

    A spreadsheet that splits on another separator than ours takes no notice of the quotes.
    """
    text = _guarded(printable(text))
    for separator in _SEPARATORS:
        text = separator.join([_guarded(part) for part in text.split(separator)])
    return '"' + text.replace('"', '""') + '"'


def _guarded(cell: str) -> str:
    """Put an apostrophe before a formula, which keeps a spreadsheet from running it."""
    return f"'{cell}" if cell.replace('"', "").lstrip().startswith(_FORMULA_STARTS) else cell


def _ratio(top: int, bottom: int) -> str:
    return f"{top / bottom:.3f}" if bottom else ""


def _yes_or_no(value: bool) -> str:
    return "yes" if value else "no"
