"""SHA-1, which masks game ids. The browser's own is asynchronous and needs HTTPS."""

from browser import window


class sha1:  # noqa: N801 - as in the standard module
    def __init__(self, data: bytes) -> None:
        self._data = data

    def digest(self) -> bytes:
        return window.minesweeper.sha1(self._data)
