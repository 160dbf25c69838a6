"""When a replay was played, as ISO 8601 text. It is empty where a file does not say.

Unix time ends in Z here. A time by the player's own clock has no zone.
"""

from minesweeper.base.untrusted import whole_number

_FIRST_YEAR, _LAST_YEAR = 1990, 2199  # Outside these, the field holds something else.
_DAY = 24 * 3600


def from_unix(seconds: int) -> str:
    days, second = divmod(seconds, _DAY)
    year, month = 1970, 1
    while year <= _LAST_YEAR and days >= _days_in_year(year):
        days, year = days - _days_in_year(year), year + 1
    while month < 12 and days >= _days_in_month(year, month):
        days, month = days - _days_in_month(year, month), month + 1
    text = from_parts(year, month, days + 1, second // 3600, second // 60 % 60, second % 60)
    return text and f"{text}Z"


def from_text(text: str) -> str:
    """From `2021-05-23T17:55:44`, Arbiter's `27.2.2018.14:52:54:7716`, or Unix time in any unit."""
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
    is_date = _FIRST_YEAR <= year <= _LAST_YEAR and 1 <= month <= 12
    if (
        is_date
        and 1 <= day <= _days_in_month(year, month)
        and hour < 24
        and max(minute, second) < 60
    ):
        return f"{year}-{month:02d}-{day:02d}T{hour:02d}:{minute:02d}:{second:02d}"
    return ""


def _days_in_year(year: int) -> int:
    return 366 if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0) else 365


def _days_in_month(year: int, month: int) -> int:
    return (31, _days_in_year(year) - 337, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month - 1]
