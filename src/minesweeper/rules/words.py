"""Numbers and text as they are written to and by players."""

from __future__ import annotations

from minesweeper.base.untrusted import printable

_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]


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


def quoted(text: str) -> str:
    """Someone's input, short and printable enough to stand in a message."""
    return f'"{printable(text[:40])}{"..." if len(text) > 40 else ""}"'
