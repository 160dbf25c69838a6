"""Takes off what people and forums put around a grid: a code fence, quoting, rules and labels."""

from minesweeper.base.tasks import Task
from minesweeper.formats.boards.chat import chat_row, with_white_squares_named
from minesweeper.formats.boards.position_text import is_bare_position, is_size_line
from minesweeper.formats.decoding import TITLE_LINES

_FENCES = ("```", "~~~")
_BARS = "|│┃║"
_RULE = _BARS + "+-=_: ─━═┌┬┐├┼┤└┴┘┏┳┓┣╋┫┗┻┛╔╦╗╠╬╣╚╩╝╭╮╰╯"
_ALPHABET = "abcdefghijklmnopqrstuvwxyz"
_MOST_LINES = 700  # The largest board, with a rule under each row and some talk around it.
_LONGEST_LINE = 8000  # Its row, in the longest names of emoji.


def unfenced(lines: list[str]) -> list[str]:
    """Return what the first code fence holds, or all the lines if there is none."""
    marks = [at for at, line in enumerate(lines[:_MOST_LINES]) if line.startswith(_FENCES)]
    if not marks:
        return lines
    first = marks[0]
    opening, end = lines[first].lstrip("`~"), first + 1
    if opening.endswith(_FENCES):
        return [opening.rstrip("`~").strip()]
    while end < len(lines) and not lines[end].endswith(_FENCES):
        end += 1
    # In a chat, the first row may follow the fence, where a forum has the name of a language.
    is_language = opening.islower() and opening.isalpha() and bool(opening.strip("fhx"))
    held = ["" if is_language else opening, *lines[first + 1 : end]]
    held += [line.rstrip("`~") for line in lines[end : end + 1]]
    return [line.strip() for line in held if line.strip()] or lines


def bare_rows(lines: list[str]) -> Task[list[str]]:
    """Turn a grid of emoji, or a quoted or ruled one, into plain rows. Leave any other text."""
    if len(lines) > _MOST_LINES or max([len(line) for line in lines], default=0) > _LONGEST_LINE:
        return lines
    if len([line for line in lines if line.startswith(">")]) > 1:
        quoted = [line.lstrip("> ") for line in lines if line.startswith(">")]
        lines = unfenced([line for line in quoted if line])
    if _has_chat_rows(lines):
        return with_white_squares_named((yield from _chat_rows(lines)))
    return _without_labels(_without_rules(lines))


def with_size_line(rows: list[str], original: list[str]) -> list[str]:
    """Put back a size line that stood outside the fence, the quote or the emoji."""
    if not rows or not is_bare_position(rows) or is_size_line(rows[0]):
        return rows
    return [line for line in original[:TITLE_LINES] if is_size_line(line)][:1] + rows


def _has_chat_rows(lines: list[str]) -> bool:
    head = lines[: TITLE_LINES + 1]
    return len([line for line in head if len(chat_row(line)) > 1]) >= min(max(len(lines), 1), 2)


def _chat_rows(lines: list[str]) -> Task[list[str]]:
    """Keep the rows from the first to the last. One between them that is no row stays, to fail."""
    rows = []
    for index, line in enumerate(lines):
        yield index / len(lines)
        rows.append(chat_row(line))
    found = [index for index, row in enumerate(rows) if len(row) > 1]
    return [rows[at] or lines[at] for at in range(found[0], found[-1] + 1)]


def _without_rules(lines: list[str]) -> list[str]:
    """Drop the ruled lines and the bars, in a text that has either."""
    has_bars = len([line for line in lines if _with_plain_bars(line).count("|") > 0]) > 1
    kept = [line for line in lines if not (_is_rule(line) and len(lines) > 1)]
    return [line for line in [_without_bars(line) for line in kept] if line] if has_bars else kept


def _is_rule(line: str) -> bool:
    return len(line) >= 3 and not line.strip(_RULE) and bool(line.strip(_BARS + " "))


def _with_plain_bars(line: str) -> str:
    for bar in _BARS:
        line = line.replace(bar, "|")
    return line


def _without_bars(line: str) -> str:
    """Put spaces for the bars. Where every cell has its own box, an empty one is a 0."""
    first, *inner = [part.strip() for part in _with_plain_bars(line).split("|")]
    last = inner.pop() if inner else ""
    has_boxes = len(inner) > 1 and max([len(part) for part in inner]) <= 2
    cells = [part or "0" for part in inner] if has_boxes else inner
    return " ".join([first, *cells, last]).strip()


def _without_labels(lines: list[str]) -> list[str]:
    """Drop a line that counts the columns, and the count before each of the rows under it."""
    for index, line in enumerate(lines[:TITLE_LINES]):
        labels, rows = line.split(), [row.split() for row in lines[index + 1 :]]
        fits = bool(rows) and len(rows[0]) == len(labels) + 1
        if fits and _counts_up(labels) and _counts_up([row[0] for row in rows]):
            return [*lines[:index], *[" ".join(row[1:]) for row in rows]]
    return lines


def _counts_up(labels: list[str]) -> bool:
    """Tell whether these are three or more numbers or letters in order, from near the first."""
    orders = [[str(number) for number in range(len(labels) + 2)], list(_ALPHABET)]
    plain = [label.lower().rstrip(":") for label in labels]
    runs = [order[first : first + len(labels)] for order in orders for first in range(3)]
    return len(labels) > 2 and plain in runs
