"""Numbers and text as they are written to and by players."""

from __future__ import annotations

_MAX_DIGITS = 15  # Longer numbers do not survive the browser's JSON.
_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]


def whole_number(text: str) -> int | None:
    """The value of plain decimal digits, or None. `int` also takes signs and underscores."""
    digits = text.strip()
    if 0 < len(digits) <= _MAX_DIGITS and not digits.strip("0123456789"):
        return int(digits)
    return None


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def amount(count: int, noun: str) -> str:
    """Such as "two mines": small numbers in words, where digits could be taken for clues."""
    number = _NUMBERS[count] if count < len(_NUMBERS) else str(count)
    return f"{number} {noun}" if count == 1 else f"{number} {noun}s"


def seconds(ms: int) -> str:
    """A time to the hundredth, rounded down as a stopwatch does."""
    return f"{ms // 1000}.{ms % 1000 // 10:02d} s"


def percent(chance: float) -> str:
    """A chance as a whole percentage, without the sign. Only a certainty reads 0 or 100."""
    if 0 < chance < 0.01:
        return "<1"
    if 0.99 < chance < 1:
        return ">99"
    return str(int(chance * 100 + 0.5))


def printable(text: str) -> str:
    """Someone's text without the codes that steer a terminal or turn the writing around."""
    return "".join(["?" if _steers(ord(letter)) else letter for letter in text])


def quoted(text: str) -> str:
    """Someone's input, short and printable enough to stand in a message."""
    return f'"{printable(text[:40])}{"..." if len(text) > 40 else ""}"'


def _steers(code: int) -> bool:
    control = code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000
    return control or 0x2028 <= code <= 0x202E or 0x2066 <= code <= 0x2069
