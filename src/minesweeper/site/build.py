"""Writes a release into a folder, and leaves everyone else's files whole."""

import contextlib
import json
import os
from collections.abc import Callable
from pathlib import Path

from minesweeper.site.disk import move_aside, write_whole
from minesweeper.site.modules import PACKAGE
from minesweeper.site.release import LIST, WORKER, integrity, release_files

CHECKOUT = PACKAGE.parents[1]
_PAGE_FILES = ("index.html", "styles.css")
_PACKAGED_PAGE = PACKAGE / "site" / "page"  # Only a wheel has it.
_WORKERS_MARK = b"const PREFIX = `minesweeper "  # Every release's service worker has it.


def build_site(folder: Path, moved: Callable[[Path, Path], None] = lambda _from, _to: None) -> None:
    """Write the whole site. Move other people's files out of its way, and tell `moved` of each."""
    source = _PACKAGED_PAGE if _PACKAGED_PAGE.is_dir() else CHECKOUT
    files = release_files(_read_page(source), in_checkout=False)
    earlier = _hashes_of_last_build(folder)
    for name, data in files.items():
        path = folder / name
        in_the_way = [
            parent for parent in Path(name).parents[:-1] if not (folder / parent).is_dir()
        ]
        if not _is_ours(path, name, earlier) and not _holds(path, data):
            in_the_way.append(Path(name))
        for stranger in [folder / other for other in in_the_way]:
            if os.path.lexists(stranger):
                moved(stranger, move_aside(stranger))
    _write(folder, files)


def build_checkout() -> None:
    """Write only the generated files, and leave the page's own open to editing."""
    _write(CHECKOUT, release_files(_read_page(CHECKOUT), in_checkout=True))


def _read_page(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in _PAGE_FILES}


def _hashes_of_last_build(folder: Path) -> dict[str, str]:
    """Return the hash of each file that an earlier build wrote there."""
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        files = json.loads((folder / LIST).read_bytes())["files"]
        if isinstance(files, dict) and "build/boot.js" in files:
            return files
    return {}


def _is_ours(path: Path, name: str, earlier: dict[str, str]) -> bool:
    """Say whether a build wrote the file, and nobody has edited it since."""
    if not path.is_file():
        return False
    if name == WORKER:
        return _WORKERS_MARK in path.read_bytes()
    return bool(earlier) if name == LIST else earlier.get(name) == integrity(path.read_bytes())


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        path = folder / name
        if not _holds(path, data):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)
