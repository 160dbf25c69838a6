"""Boards as chat bots post them: an emoji or its `:name:` for each cell, between spoiler bars."""

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_KEYCAP, _AS_EMOJI = "\u20e3", "\ufe0f"
_CELLS = {
    **{f":{name}:": str(number) for number, name in enumerate(_NUMBERS)},
    **{f"{number}{_KEYCAP}": str(number) for number in range(len(_NUMBERS))},
    ":white_large_square:": "0",
    "\u2b1c": "0",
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
    """Return a letter for each cell, or nothing if the line is not only such cells."""
    row = "".join(line.lower().replace(_AS_EMOJI, "").replace("||", "").split())
    others = row
    for written, letter in _CELLS.items():
        if written in row:
            row, others = row.replace(written, letter), others.replace(written, "")
    return "" if others else row
