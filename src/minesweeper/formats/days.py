"""Days of the calendar, written as `2027-01-31` and counted from 1970."""

from minesweeper.base.errors import InputError
from minesweeper.base.untrusted import whole_number
from minesweeper.formats.replays.dates import from_unix

_SECONDS = 24 * 3600
_THURSDAY = 3  # As day 0 was.


def read_day(text: str) -> int:
    numbers = [whole_number(part) or 0 for part in text.split("-")]
    if len(numbers) == 3 and numbers[0] > 0:
        year, month, day = numbers
        # Years that begin in March have their leap day last.
        year, month = (year, month - 3) if month > 2 else (year - 1, month + 9)
        leap_days = year // 4 - year // 100 + year // 400
        count = 365 * year + leap_days + (153 * month + 2) // 5 + day - 719_469
        if count > 0 and [int(part or 0) for part in write_day(count).split("-")] == numbers:
            return count
    raise InputError("bad-day", given=text)


def write_day(day: int) -> str:
    return from_unix(day * _SECONDS)[:10]


def weekday(day: int) -> int:
    """0 for Monday."""
    return (day + _THURSDAY) % 7
