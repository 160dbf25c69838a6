"""`codecs.decode`, done by the browser."""

from browser import window


def decode(data: bytes, encoding: str, errors: str = "strict") -> str:
    try:
        return window.minesweeper.decode(data, encoding, errors == "strict")
    except Exception as error:  # The browser's errors have no Python classes of their own.
        raise UnicodeDecodeError(encoding, data, 0, len(data), str(error)) from None
