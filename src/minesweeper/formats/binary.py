"""Reads big-endian binary files from front to back."""

from __future__ import annotations

from minesweeper.base.errors import InputError

_BYTES_PER_SLICE = 2000
_LONGEST_STRING = 10_000


class Cursor:
    """A place in a file's bytes. Set `part` to what is being read, for the error if it ends."""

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
        """Tell whether a task has read enough since its last pause to yield again."""
        if self.at < self._next_pause:
            return False
        self._next_pause = self.at + _BYTES_PER_SLICE
        return True

    def cut_off_error(self) -> InputError:
        return InputError("cut-off", format=self._format_name, part=self.part)

    def skip(self, count: int) -> int:
        """Move past some bytes, and return where they begin."""
        start = self.at
        self.at = start + count
        if self.at > self.end:
            raise self.cut_off_error()
        return start

    def has_more(self) -> bool:
        return self.at < self.end

    def section(self, count: int) -> Cursor:
        """Return a cursor over the next bytes, without copying them, and move past them."""
        section = Cursor(self.data, self._format_name)
        section.at = self.skip(count)
        section.end, section.part = self.at, self.part
        return section

    def read_bytes(self, count: int) -> bytes:
        start = self.skip(count)
        return self.data[start : self.at]

    def read_uint(self, size: int = 1) -> int:
        data = self.data
        value = 0
        start = self.skip(size)
        for index in range(start, self.at):
            value = value * 256 + data[index]
        return value

    def read_int16(self) -> int:
        value = self.read_uint(2)
        return value - 0x10000 if value >= 0x8000 else value

    def read_string(self) -> bytes:
        """Read up to a zero byte, and move past it."""
        end = self.data.find(b"\0", self.at, self.at + _LONGEST_STRING)
        if end < 0:
            raise self.cut_off_error()
        with_zero = self.read_bytes(end + 1 - self.at)
        return with_zero[:-1]

    def read_places(self, count: int) -> list[tuple[int, int]]:
        """Read pairs of bytes that give the column first, and return each as (row, column)."""
        pairs = self.read_bytes(2 * count)
        return [(pairs[i + 1], pairs[i]) for i in range(0, len(pairs), 2)]
