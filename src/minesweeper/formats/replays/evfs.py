"""EVFS, in which Metasweeper keeps a run of games: named EVF files, each with a checksum."""

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.binary import Cursor
from minesweeper.formats.content import Bundle, Content
from minesweeper.formats.decoding import clean_name
from minesweeper.formats.replays.evf import looks_like_evf, read_evf


def looks_like_evfs(data: bytes) -> bool:
    cursor = Cursor(data, "EVFS")
    try:
        version, checksum_length = cursor.read_uint(), cursor.read_uint(2)
        cursor.read_string()
        cursor.skip(4)
        return version == 0 and checksum_length <= 1024 and looks_like_evf(cursor.read_bytes(16))
    except InputError:
        return False


def read_evfs(data: bytes) -> Task[Content]:
    """Read a bundle of games. If it holds just one, return that game itself."""
    cursor = Cursor(data, "EVFS")
    cursor.skip(1)
    checksum_length = cursor.read_uint(2)
    cursor.part = "games"
    files: list[tuple[str, bytes]] = []
    while cursor.has_more():
        name = clean_name(cursor.read_string()) or str(len(files) + 1)
        files.append((name, cursor.read_bytes(cursor.read_uint(4))))
        cursor.skip(checksum_length)
        yield cursor.progress()
    return (yield from read_evf(files[0][1])) if len(files) == 1 else Bundle(files)
