"""Finds the reader for a file by its first bytes, so that a wrong file is refused unread."""

from collections.abc import Callable
from typing import TypeAlias

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.boards import mbf
from minesweeper.formats.content import Content
from minesweeper.formats.decoding import as_text
from minesweeper.formats.pictures import looks_like_picture
from minesweeper.formats.reading_text import TEXT_HEAD, reader_for_text
from minesweeper.formats.replays import avf, evf, evfs, mvf, rmv
from minesweeper.formats.writing import extension_of

Reader: TypeAlias = Callable[[bytes], Task[Content]]

MAX_BYTES = 10_000_000
HEAD_BYTES = 300_000  # Every format shows itself by then, and nearly every file is shorter.

# Whether the first bytes are those of a format, and its reader. The first match wins.
_BINARY_FORMATS: list[tuple[Callable[[bytes], bool], Reader]] = [
    (rmv.looks_like_rmv, rmv.read_rmv),
    (mbf.looks_like_mbf, mbf.read_mbf),
    (avf.looks_like_avf, avf.read_avf),
    (mvf.looks_like_mvf, mvf.read_mvf),
    (evfs.looks_like_evfs, evfs.read_evfs),
    (evf.looks_like_evf, evf.read_evf),
]
# For a damaged file, by its extension: whether it could be that format, whose reader then says
# what is wrong.
_DAMAGED_FORMATS: dict[str, tuple[Callable[[bytes], bool], Reader]] = {
    "mbf": (mbf.begins_like_mbf, mbf.read_mbf),
    "abf": (mbf.begins_like_mbf, mbf.read_mbf),
    "mvf": (mvf.begins_like_mvf, mvf.read_mvf),
    "avf": (avf.begins_like_avf, avf.read_avf),
    "evf": (evf.begins_like_evf, evf.read_evf),
}
_ARCHIVES = (b"PK\x03\x04", b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b\x08")


def read_file(data: bytes, name: str = "") -> Task[Content]:
    read = reader_for(data[:HEAD_BYTES], len(data), name)
    return (yield from read(data))


def read_text(text: str) -> Task[Content]:
    _check_size(len(text))
    read = reader_for_text(text[:TEXT_HEAD], len(text))
    return (yield from read(text))


def reader_for(head: bytes, size: int, name: str) -> Reader:
    """Choose a reader by a file's first HEAD_BYTES, or for a damaged file by its extension."""
    for looks_right, read in _BINARY_FORMATS:
        if looks_right(head):
            _check_size(size)
            return read
    if looks_like_picture(head):
        raise InputError("is-a-picture")
    if head[:5].startswith(_ARCHIVES):
        raise InputError("is-an-archive")
    _check_size(size)
    text = as_text(head[:TEXT_HEAD])
    if text is not None:
        read_whole = reader_for_text(text, size)
        return lambda data: read_whole(as_text(data) or "")
    if extension_of(name) in _DAMAGED_FORMATS:
        begins_right, read = _DAMAGED_FORMATS[extension_of(name)]
        if begins_right(head):
            return read
    raise InputError("unknown-format")


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError("too-large", megabytes=MAX_BYTES // 1_000_000)
