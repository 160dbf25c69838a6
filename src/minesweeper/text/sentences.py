"""Fills in a sentence's blanks. Every sentence passes through `say`, so a translation goes here.

| Blank | Gives |
|---|---|
| `{name}` | The value. |
| `{name:form}` | The value in one of the `_FORMS`, such as `{time:seconds}`. |
| `{name/one mine/# mines}` | The first choice for a count of 1, else the second. |

In a choice, `#` is the count in digits. `@` is the count in words, where digits could be taken for
the numbers on the board.
"""

from collections.abc import Callable
from typing import Any

from minesweeper.base.untrusted import printable

_COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
_LONGEST_QUOTE = 40


def say(sentence: str, /, **blanks: object) -> str:
    """Fill in a sentence's blanks, as the table at the top of this file shows."""
    text, *rest = sentence.split("{")
    for part in rest:
        blank, _, after = part.partition("}")
        text += _fill_blank(blank, blanks) + after
    return text


def paragraph(*sentences: str) -> str:
    """Join whole sentences with spaces, leaving out the empty ones."""
    return " ".join([sentence for sentence in sentences if sentence])


def paragraphs(*texts: str) -> str:
    """Put each text on a line of its own, leaving out the empty ones."""
    return "\n".join([text for text in texts if text])


def _fill_blank(blank: str, values: dict[str, Any]) -> str:
    """Return the text for one blank, given what stands between its braces."""
    if "/" in blank:
        name, one, many = blank.split("/")
        count: int = values[name]
        in_words = say(_COUNTS[count]) if 0 <= count < len(_COUNTS) else str(count)
        return (one if count == 1 else many).replace("#", str(count)).replace("@", in_words)
    name, _, form = blank.partition(":")
    return _FORMS[form](values[name])


def _seconds(ms: int) -> str:
    """Format a time to the hundredth, rounded down as a stopwatch does."""
    return f"{ms // 1000}.{ms % 1000 // 10:02d}"


def _short(number: float) -> str:
    """Format a number to about three digits, with no zeros at the end of a fraction."""
    if number >= 100:
        return f"{number:.0f}"
    return (f"{number:.1f}" if number >= 10 else f"{number:.2f}").rstrip("0").rstrip(".")


def _percent(chance: float) -> str:
    """Format a whole percentage, without the sign. Only a certainty reads 0 or 100."""
    if 0 < chance < 0.01:
        return "<1"
    if 0.99 < chance < 1:
        return ">99"
    return str(int(chance * 100 + 0.5))


def _quoted(text: object) -> str:
    """Quote someone's input, made short and printable enough to stand in a message."""
    shown = printable(str(text)[:_LONGEST_QUOTE])
    return f'"{shown}..."' if len(str(text)) > _LONGEST_QUOTE else f'"{shown}"'


_FORMS: dict[str, Callable[[Any], str]] = {
    "": str,
    "seconds": _seconds,
    "thousands": lambda number: f"{number:,}",
    "tenths": lambda number: f"{number:.1f}",
    "hundredths": lambda number: f"{number:.2f}",
    "short": _short,
    "percent": _percent,
    "quoted": _quoted,
    "upper": lambda text: text[:1].upper() + text[1:],
    "lower": lambda text: text[:1].lower() + text[1:],
}
