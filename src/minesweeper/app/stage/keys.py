"""Spells a key as `aria-keyshortcuts` does, on any keyboard layout."""

_NAMES = {" ": "Space", "+": "Plus"}
# By `event.code`: what the key at that place is on a US keyboard, besides letters and digits.
_SIGNS = {
    "BracketLeft": "[",
    "BracketRight": "]",
    "Semicolon": ";",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
}
# These always mean what they say, wherever a layout puts them.
_TAKEN_AS_TYPED = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,.+-="
_NO_CHARACTER = ("Dead", "Process", "Unidentified")


def spellings(key: str, code: str, control: bool, shift: bool) -> list[str]:
    """Return the shortcuts that a key press may mean, the likeliest first.

    The first is what was typed. If that is no Latin letter, as on a Russian keyboard, the second
    is the key that a US keyboard has at that place.
    """
    typed = key.upper() if len(key) == 1 else key
    names = [_NAMES.get(key, typed)]
    if key in _NO_CHARACTER or (len(key) == 1 and typed not in _TAKEN_AS_TYPED):
        names += _on_us_keyboard(code, shift)
    prefix = ("Control+Shift+" if shift else "Control+") if control else ""
    return [prefix + name for name in names]


def _on_us_keyboard(code: str, shift: bool) -> list[str]:
    if code.startswith("Key"):
        return [code.removeprefix("Key")]
    if shift:
        return []
    if code.startswith("Digit"):
        return [code.removeprefix("Digit")]
    return [_SIGNS[code]] if code in _SIGNS else []
