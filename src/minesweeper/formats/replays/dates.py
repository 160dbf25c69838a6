"""When a replay was played, as ISO 8601 text. It is empty where a file does not say.

Unix time ends in Z here. A time by the player's own clock has no zone.
"""

from minesweeper.base.untrusted import whole_number
from minesweeper.formats.days import day_of, write_day

_SECONDS_A_DAY = 24 * 3600


def from_unix(seconds: int) -> str:
    day, second = divmod(seconds, _SECONDS_A_DAY)
    date = write_day(day)
    return date and f"{date}T{second // 3600:02d}:{second // 60 % 60:02d}:{second % 60:02d}Z"


def from_text(text: str) -> str:
    """Read `2021-05-23T17:55:44`, Arbiter's `27.2.2018.14:52:54:7716`, or Unix time in any unit."""
    words = "".join([letter if letter in "0123456789" else " " for letter in text[:40]]).split()
    if len(words) == 1 and len(words[0]) in (10, 13, 16):
        return from_unix(int(words[0][:10]))
    numbers = [whole_number(word) or 0 for word in words[:6]]
    if len(numbers) < 6:
        return ""
    year, month, day = numbers[:3] if len(words[0]) == 4 else numbers[:3][::-1]
    checked = from_parts(year, month, day, numbers[3], numbers[4], numbers[5])
    return checked and checked + ("Z" if text.strip().endswith("Z") else "")


def from_parts(year: int, month: int, day: int, hour: int, minute: int, second: int) -> str:
    day_number = day_of(year, month, day)
    if day_number is None or hour >= 24 or max(minute, second) >= 60:
        return ""
    return f"{write_day(day_number)}T{hour:02d}:{minute:02d}:{second:02d}"
