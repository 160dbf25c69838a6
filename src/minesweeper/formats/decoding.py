"""Text as people save it: any line ending, a BOM, UTF-16, an old code page."""

import codecs

from minesweeper.base.tasks import Task
from minesweeper.base.untrusted import printable
from minesweeper.formats.code_pages import decode_named

TITLE_LINES = 5  # Whatever a text holds begins within these.
_BYTE_ORDER_MARK = "\ufeff"
_MAX_NAME = 80
_HEADER_BYTES = 4000  # Names and titles stand in these.
_UTF16_SAMPLE_BYTES = 16
_CHARACTERS_PER_SLICE = 30_000


def as_text(data: bytes) -> str | None:
    """Decode a file's bytes, or return None if they are binary."""
    head = list(data[:_UTF16_SAMPLE_BYTES])
    byte_order_mark, even_bytes, odd_bytes = head[:2], head[::2], head[1::2]
    if byte_order_mark == [0xFF, 0xFE] or _looks_like_utf16(high=odd_bytes, low=even_bytes):
        text = codecs.decode(data, "utf-16le", "replace")
    elif byte_order_mark == [0xFE, 0xFF] or _looks_like_utf16(high=even_bytes, low=odd_bytes):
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
        line_break = text.find(ending, start + _CHARACTERS_PER_SLICE)
        end = len(text) if line_break < 0 else line_break + 1
        block = text[start:end].replace("\r", "\n").replace("\xa0", " ")
        trimmed = [line.strip() for line in block.split("\n")]
        lines += [line for line in trimmed if line != ""]
        start = end
    return lines


def clean_name(name: bytes | str, encoding: str = "") -> str:
    """Make a name from a file fit to show: decoded, trimmed, short and printable."""
    if not isinstance(name, str):
        data = name[: 10 * _MAX_NAME]
        name = decode_named(data, encoding) or decode_any_code_page(data)
    return printable(name.strip()[:_MAX_NAME])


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
    """Tell whether the bytes are GBK rather than Latin-1, by two high bytes in a row.

    High bytes are written "^" here, and small letters "a". In "a^^a" the two are just accents.
    """
    kinds = "".join(
        ["^" if byte >= 0x80 else "a" if 0x61 <= byte <= 0x7A else " " for byte in data]
    )
    return "^^" in kinds.replace("a^^a", "aaaa")


def _decode_mixed_code_pages(data: bytes) -> str:
    """Decode UTF-8, or else guess the code page of each line of the header on its own.

    Converters copy a player's name in byte for byte, so its line may differ from the rest.
    """
    try:
        return codecs.decode(data, "utf-8")
    except ValueError:
        header = data[:_HEADER_BYTES]
        rest = codecs.decode(data, "cp1252", "replace")[len(header) :]
        return "\n".join([decode_any_code_page(line) for line in header.split(b"\n")]) + rest


def _looks_like_utf16(high: list[int], low: list[int]) -> bool:
    """Tell whether a sample is of Latin letters in UTF-16, whose high bytes alone are zero."""
    is_whole_sample = len(high) + len(low) == _UTF16_SAMPLE_BYTES
    return is_whole_sample and not any(high) and all(low)
