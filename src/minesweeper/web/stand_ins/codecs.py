"""`codecs.decode`, done by the browser."""

from browser import window


def decode(data: bytes, encoding: str, errors: str = "strict") -> str:
    if encoding == "utf-8":
        text = data.decode("latin-1")
        if text.isascii():  # Handing the bytes to the browser takes ten times as long.
            return text
    decoder = window.TextDecoder.new(encoding, {"fatal": errors == "strict"})
    try:
        return decoder.decode(window.Uint8Array.new(list(data)))
    except Exception as error:  # The browser's errors have no Python classes of their own.
        raise ValueError(str(error)) from None
