"""Text as people save it: any line ending, a BOM, UTF-16, an old code page."""

import codecs

from minesweeper.base.tasks import Task
from minesweeper.base.untrusted import printable

TITLE_LINES = 5  # Whatever a text holds begins within these.
_BYTE_ORDER_MARK = "\ufeff"
_MAX_NAME = 80
_HEADER_BYTES = 4000  # Names and titles stand in these.
_CHARACTERS_PER_SLICE = 30_000


def as_text(data: bytes) -> str | None:
    """Decode a file's bytes, or return None if they are binary."""
    head = list(data[:16])
    if head[:2] == [0xFF, 0xFE] or (len(head) == 16 and _looks_like_utf16(head[1::2], head[::2])):
        text = codecs.decode(data, "utf-16le", "replace")
    elif head[:2] == [0xFE, 0xFF] or (len(head) == 16 and _looks_like_utf16(head[::2], head[1::2])):
        text = codecs.decode(data, "utf-16be", "replace")
    elif 0 in data[:2000]:
        return None
    else:
        text = _decode_mixed_code_pages(data)
    return text.lstrip(_BYTE_ORDER_MARK)


def lines_of(text: str) -> Task[list[str]]:
    """Split a text into trimmed lines, and leave out the empty ones."""
    ending = "\n" if "\n" in text else "\r"
    lines: list[str] = []
    start = 0
    while start < len(text):
        if start > 0:
            yield start / len(text)
        end = text.find(ending, start + _CHARACTERS_PER_SLICE) + 1 or len(text)
        block = text[start:end].replace("\r", "\n").replace("\xa0", " ")
        trimmed = [line.strip() for line in block.split("\n")]
        lines += [line for line in trimmed if line != ""]
        start = end
    return lines


def clean_name(name: bytes | str) -> str:
    text = name if isinstance(name, str) else decode_any_code_page(name[: 10 * _MAX_NAME])
    return printable(text.strip()[:_MAX_NAME])


def decode_any_code_page(data: bytes) -> str:
    """Decode bytes whose code page is unknown, as in replays: UTF-8, else GBK or Latin-1."""
    try:
        return codecs.decode(data, "utf-8")
    except ValueError:
        pass
    try:
        return codecs.decode(data, "gbk") if _looks_chinese(data) else data.decode("latin-1")
    except ValueError:
        return data.decode("latin-1")


def _looks_chinese(data: bytes) -> bool:
    """Tell GBK, whose high bytes run on, from accents, which come singly or two inside a word."""
    kinds = "".join(
        ["^" if byte >= 0x80 else "a" if 0x61 <= byte <= 0x7A else " " for byte in data]
    )
    return "^^" in kinds.replace("a^^a", "aaaa")


def _decode_mixed_code_pages(data: bytes) -> str:
    """Decode a text whose lines may differ in code page, as converters copy in a name's bytes."""
    try:
        return codecs.decode(data, "utf-8")
    except ValueError:
        header = data[:_HEADER_BYTES]
        rest = codecs.decode(data, "cp1252", "replace")[len(header) :]
        return "\n".join([decode_any_code_page(line) for line in header.split(b"\n")]) + rest


def _looks_like_utf16(high: list[int], low: list[int]) -> bool:
    return not any(high) and all(low)
