"""Writes files on the host so that nothing is lost, whatever goes wrong."""

import errno
import itertools
import os
import shutil
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Replace all of the file's content or none of it. Follow a symbolic link."""
    target = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():  # A device or a pipe cannot be replaced.
        path.write_bytes(data)
        return
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".minesweeper-{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def move_aside(path: Path) -> Path:
    """Rename the file to the first free name of `NAME.bak`, `NAME.bak2`, and so on."""
    endings = (f".bak{number if number > 1 else ''}" for number in itertools.count(1))
    places = (path.with_name(path.name + ending) for ending in endings)
    return path.rename(next(place for place in places if not os.path.lexists(place)))
