"""Numbers and text that come from outside."""

MAX_DIGITS = 15  # Longer numbers do not survive the browser's JSON.
MAX_NUMBER: int = 10**MAX_DIGITS - 1
MAX_MOVES = 200_000  # In a file. The largest board has 90,000 cells.


def whole_number(text: str) -> int | None:
    """The value of plain decimal digits, or None. `int` also takes signs and underscores."""
    digits = text.strip()
    if 0 < len(digits) <= MAX_DIGITS and not digits.strip("0123456789"):
        return int(digits)
    return None


def printable(text: str) -> str:
    """Someone's text without the codes that steer a terminal or turn the writing around."""
    return "".join("?" if _steers(ord(letter)) else letter for letter in text)


def _steers(code: int) -> bool:
    control = code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000
    return control or 0x2028 <= code <= 0x202E or 0x2066 <= code <= 0x2069
