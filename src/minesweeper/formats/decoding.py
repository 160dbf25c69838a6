"""Text as people save it: any line ending, a BOM, UTF-16, an old code page, a title on top."""

import codecs

from minesweeper.base.untrusted import printable

_BYTE_ORDER_MARK = "\ufeff"
_MAX_NAME = 80


def as_text(data: bytes) -> str | None:
    """None if the data is binary."""
    head = list(data[:16])
    if head[:2] == [0xFF, 0xFE] or (len(head) == 16 and _only_zeros(head[1::2], head[::2])):
        return _utf16(data, "utf-16le")
    if head[:2] == [0xFE, 0xFF] or (len(head) == 16 and _only_zeros(head[::2], head[1::2])):
        return _utf16(data, "utf-16be")
    if 0 in data[:2000]:
        return None
    return _lenient(data[3:] if head[:3] == [0xEF, 0xBB, 0xBF] else data)


def lines_of(text: str) -> list[str]:
    """Trimmed, and without the empty ones."""
    lines = [line.strip() for line in text.replace("\r", "\n").replace("\xa0", " ").split("\n")]
    return [line for line in lines if line != ""]


def without_title(lines: list[str], alphabet: str, share: float) -> list[str]:
    """From the first line with over this share of `alphabet`: a row with a typo is no title."""
    for index, line in enumerate(lines[:5]):
        letters = "".join(line[:400].lower().split())
        if len([letter for letter in letters if letter in alphabet]) > share * len(letters):
            return lines[index:]
    return []


def player_name(name: bytes | str) -> str:
    return printable((name if isinstance(name, str) else _name_text(name)).strip()[:_MAX_NAME])


def _name_text(data: bytes) -> str:
    """Replays name no code page. GBK is common, and unlike Latin-1 has its high bytes in pairs."""
    runs = "".join(["x" if byte >= 0x80 else " " for byte in data]).split()
    paired = all(len(run) % 2 == 0 for run in runs)
    for encoding in ("utf-8", "gbk") if paired else ("utf-8",):
        try:
            return codecs.decode(data, encoding)
        except ValueError:
            continue
    return data.decode("latin-1")


def _lenient(data: bytes) -> str:
    try:
        return codecs.decode(data, "utf-8")
    except ValueError:
        return data.decode("latin-1")


def _only_zeros(high: list[int], low: list[int]) -> bool:
    return not any(high) and all(low)


def _utf16(data: bytes, encoding: str) -> str:
    return codecs.decode(data, encoding, "replace").lstrip(_BYTE_ORDER_MARK)
