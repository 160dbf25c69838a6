"""Reads a file from the player's disk."""

from collections.abc import Callable

from browser import ArrayBuffer, File, window

from minesweeper.base.errors import InputError
from minesweeper.formats.files import check_size


def upload(
    file: File, use: Callable[[str, bytes], None], refuse: Callable[[str, InputError], None]
) -> None:
    """Either is given the file's name."""
    try:
        check_size(file.size)
    except InputError as error:
        refuse(file.name, error)
    else:
        file.arrayBuffer().then(
            lambda buffer: use(file.name, _bytes_of(buffer)),
            lambda _: refuse(file.name, InputError("unreadable")),
        )


def _bytes_of(buffer: ArrayBuffer) -> bytes:
    """Text crosses into Python ten times faster than numbers do, so ASCII goes that way."""
    array = window.Uint8Array.new(buffer)
    text = window.TextDecoder.new("utf-8", {"ignoreBOM": True}).decode(array)
    return text.encode("latin-1") if text.isascii() else bytes(list(array))
