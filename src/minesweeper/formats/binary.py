"""Reads big-endian binary files from front to back."""

from __future__ import annotations

from minesweeper.base.errors import InputError

_BYTES_PER_SLICE = 2000
_LONGEST_STRING = 10_000


class Cursor:
    """Set `part` to what is being read, for the message if the file ends there."""

    def __init__(self, data: bytes, format_name: str) -> None:
        self.data = data
        self.at = 0
        self.end = len(data)
        self.part = "header"
        self._format_name = format_name
        self._next_pause = _BYTES_PER_SLICE

    def progress(self) -> float:
        return self.at / len(self.data)

    def is_time_to_pause(self) -> bool:
        """A task that reads on and on asks this, and yields if so."""
        if self.at < self._next_pause:
            return False
        self._next_pause = self.at + _BYTES_PER_SLICE
        return True

    def cut_off(self) -> InputError:
        return InputError("cut-off", format=self._format_name, part=self.part)

    def skip(self, count: int) -> int:
        """Returns where the skipped bytes begin."""
        start = self.at
        self.at = start + count
        if self.at > self.end:
            raise self.cut_off()
        return start

    def has_more(self) -> bool:
        return self.at < self.end

    def section(self, count: int) -> Cursor:
        """A cursor over the next bytes, without copying them."""
        section = Cursor(self.data, self._format_name)
        section.at = self.skip(count)
        section.end, section.part = self.at, self.part
        return section

    def take(self, count: int) -> bytes:
        return self.data[self.skip(count) : self.at]

    def number(self, size: int = 1) -> int:
        data = self.data
        value = 0
        for index in range(self.skip(size), self.at):
            value = value * 256 + data[index]
        return value

    def signed(self) -> int:
        """Sixteen bits."""
        value = self.number(2)
        return value - 0x10000 if value >= 0x8000 else value

    def string(self) -> bytes:
        """Up to a zero byte."""
        end = self.data.find(b"\0", self.at, self.at + _LONGEST_STRING)
        if end < 0:
            raise self.cut_off()
        return self.take(end + 1 - self.at)[:-1]

    def places(self, count: int) -> list[tuple[int, int]]:
        """Rows and columns, from pairs of bytes that give the column first."""
        pairs = self.take(2 * count)
        return [(pairs[i + 1], pairs[i]) for i in range(0, len(pairs), 2)]
