"""The encodings that a file may name, decoded alike in the page and under CPython."""

import codecs

# Each decoder, by a name that both browsers and CPython know, and the names that files have for it.
DECODERS = {
    "utf-8": "utf8 utf8sig",
    "utf-16le": "utf16 utf16le",
    "utf-16be": "utf16be",
    "gb18030": "gb18030 gbk gb2312 cp936",
    "big5-hkscs": "big5 big5hkscs cp950",
    "ms932": "shiftjis sjis cp932 ms932 windows31j",
    "euc-jp": "eucjp",
    "euc-kr": "euckr cp949",
    "koi8-r": "koi8r",
    "cp866": "cp866 ibm866",
    **{f"cp{number}": f"cp{number} windows{number}" for number in range(1250, 1259)},
    **{f"iso-8859-{part}": f"iso8859{part}" for part in (2, 3, 4, 5, 6, 7, 8, 10, 13, 14, 15)},
}
_LATIN_1 = ("latin1", "iso88591")  # Under these names, browsers decode another code page.


def decode_named(data: bytes, encoding: str) -> str | None:
    """Decode bytes, or return None if the encoding is unknown or they are not valid in it."""
    name = encoding.lower().replace("-", "").replace("_", "").strip()
    if not name:
        return None
    if name in _LATIN_1:
        return data.decode("latin-1")
    if name == "utf16" and data[:2] == b"\xfe\xff":
        name = "utf16be"
    for decoder, names in DECODERS.items():
        if name in names.split():
            return _decode(data, decoder)
    return None


def _decode(data: bytes, decoder: str) -> str | None:
    try:
        text: str = codecs.getdecoder(decoder)(data)[0]
    except ValueError:
        return None
    # Where a code page has a gap, CPython fails, and browsers give a control code.
    has_gap = any("\x80" <= letter <= "\x9f" or letter == "\ufffd" for letter in text)
    return None if has_gap else text.lstrip("\ufeff")
