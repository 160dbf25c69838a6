"""`codecs.decode` and `codecs.getdecoder`, done by the browser."""

from collections.abc import Callable

from browser import window


def decode(data: bytes, encoding: str, errors: str = "strict") -> str:
    try:
        return window.minesweeper.decode(data, encoding, errors == "strict")
    except Exception as error:  # The browser's errors have no Python classes of their own.
        raise UnicodeDecodeError(encoding, data, 0, len(data), str(error)) from None


def getdecoder(encoding: str) -> Callable[[bytes], tuple[str, int]]:
    """Return the decoder for an encoding, which browsers must know by the same name."""
    return lambda data: (decode(data, encoding), len(data))
