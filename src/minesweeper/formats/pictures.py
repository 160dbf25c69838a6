"""Recognises a picture, which the browser or Pillow then decodes."""

from minesweeper.base.errors import InputError

PICTURE_HEAD = 12  # Bytes.
MAX_PICTURE_BYTES = 100_000_000
_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8")


def looks_like_picture(head: bytes) -> bool:
    return head[:4].startswith(_SIGNATURES) or (head[:4], head[8:12]) == (b"RIFF", b"WEBP")


def check_picture_size(size: int) -> None:
    if size > MAX_PICTURE_BYTES:
        raise InputError("too-large", megabytes=MAX_PICTURE_BYTES // 1_000_000)
