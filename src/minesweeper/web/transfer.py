"""Bytes between the page and the player's disk."""

from __future__ import annotations

from collections.abc import Callable

from browser import ArrayBuffer, File, document, window

from minesweeper.base.errors import InputError
from minesweeper.formats.files import check_size
from minesweeper.rules.words import quoted
from minesweeper.text.refusals import explain
from minesweeper.web.dom import Timer

_DOWNLOAD_MS = 60_000


def download(name: str, data: bytes) -> None:
    url = window.URL.createObjectURL(window.Blob.new([window.Uint8Array.new(list(data))]))
    link = document.createElement("a")
    link.setAttribute("href", url)
    link.setAttribute("download", name)
    link.click()
    Timer(lambda: window.URL.revokeObjectURL(url)).set(_DOWNLOAD_MS)


def upload(file: File, use: Callable[[bytes], None], refuse: Callable[[str], None]) -> None:
    """`refuse` gets what goes wrong, in reading or in `use`, with the file's name."""

    def fail(cause: InputError) -> None:
        refuse(f"Cannot open {quoted(file.name)}. {explain(cause)}")

    def arrive(buffer: ArrayBuffer) -> None:
        try:
            use(_bytes_of(buffer))
        except InputError as error:
            fail(error)

    try:
        check_size(file.size)
    except InputError as error:
        fail(error)
    else:
        file.arrayBuffer().then(arrive, lambda _: fail(InputError("unreadable")))


def _bytes_of(buffer: ArrayBuffer) -> bytes:
    """Text crosses into Python ten times faster than numbers do, so ASCII goes that way."""
    array = window.Uint8Array.new(buffer)
    text = window.TextDecoder.new("utf-8", {"ignoreBOM": True}).decode(array)
    return text.encode("latin-1") if text.isascii() else bytes(list(array))
