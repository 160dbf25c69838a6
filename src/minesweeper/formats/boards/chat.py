"""Boards as chat bots post them: an emoji or its `:name:` for each cell, between spoiler bars."""

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_KEYCAP, _AS_EMOJI = "\u20e3", "\ufe0f"
_WHITE = "w"
_CELLS = {
    **{f":{name}:": str(number) for number, name in enumerate(_NUMBERS)},
    **{f"{number}{_KEYCAP}": str(number) for number in range(len(_NUMBERS))},
    ":white_large_square:": _WHITE,
    "\u2b1c": _WHITE,
    ":bomb:": "*",
    "\U0001f4a3": "*",
    ":boom:": "*",
    "\U0001f4a5": "*",
    ":triangular_flag_on_post:": "f",
    "\U0001f6a9": "f",
    ":black_large_square:": "h",
    "\u2b1b": "h",
    ":blue_square:": "h",
    "\U0001f7e6": "h",
}


def chat_row(line: str) -> str:
    """Return a letter for each cell, or nothing if the line is talk.

    A cell that is not known stays in the row, so that it is refused and not lost.
    """
    row = "".join(line.lower().replace(_AS_EMOJI, "").replace("||", "").split())
    others = row
    for written, letter in _CELLS.items():
        if written in row:
            row, others = row.replace(written, letter), others.replace(written, "")
    is_talk = others == row or (
        True in [letter < "\x80" for letter in others[:40]] and line.count("||") < 4
    )
    return "" if is_talk else row


def with_white_squares_named(rows: list[str]) -> list[str]:
    """Make a white square a 0 among mines or other hidden cells, and otherwise a hidden cell."""
    cells = "".join(rows)
    letter = "0" if "*" in cells or "h" in cells else "h"
    return [row.replace(_WHITE, letter) for row in rows]
