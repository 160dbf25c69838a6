"""What an argument names: a file, a folder of them, standard input, or an id or link itself."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeAlias

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import finish
from minesweeper.cli.output import Output
from minesweeper.formats.boards.tatham import looks_like_id
from minesweeper.formats.content import Bundle, Content
from minesweeper.formats.links import looks_like_link
from minesweeper.formats.pictures import MAX_PICTURE_BYTES, check_picture_size, looks_like_picture
from minesweeper.formats.reading import MAX_BYTES, read_file, read_text
from minesweeper.formats.replays.evf import read_evf
from minesweeper.text import terminal

Handler: TypeAlias = Callable[[str, Content], None]
PictureReader: TypeAlias = Callable[[bytes], Content]


@dataclass(frozen=True)
class Source:
    """An input that any process can load."""

    name: str
    load: Callable[[], Content]


def for_each_input(
    arguments: list[str], output: Output, handle: Handler, read_picture: PictureReader | None = None
) -> None:
    """Load every input and pass it to `handle`. One that fails is reported, and skipped."""
    sources = sources_of(arguments, output, read_picture)
    for source in output.with_progress(sources, terminal.reading_label()):
        with output.reporting_errors(source.name):
            _handle_each_game(source.name, source.load(), output, handle)


def sources_of(
    arguments: list[str], output: Output, read_picture: PictureReader | None = None
) -> list[Source]:
    """List the inputs, with a folder's files in its place. Standard input is read at once."""
    sources = []
    for argument in arguments:
        with output.reporting_errors(argument):
            if argument == "-":
                read = partial(_read_bytes, _standard_input(), "", read_picture)
                sources.append(Source(argument, read))
            else:
                names = _expand_folder(argument)
                sources += [Source(name, partial(load, name, read_picture)) for name in names]
    return sources


def sources_in_bundle(name: str, bundle: Bundle) -> list[Source]:
    return [
        Source(f"{name}:{member}", partial(_read_member, data)) for member, data in bundle.files
    ]


def load(name: str, read_picture: PictureReader | None = None) -> Content:
    """Read one input: "-", an id or a link, FILE:GAME in a bundle, or a file."""
    if name == "-":
        return _read_bytes(_standard_input(), "", read_picture)
    is_text = looks_like_id(name) or looks_like_link(name) or "://" in name
    # Unlike Path.exists, this does not raise on an id that is too long to be a file's name.
    if is_text and not os.path.exists(name):  # noqa: PTH110
        return finish(read_text(name))
    file_name, _, member = name.rpartition(":")
    if os.path.isfile(file_name) and not os.path.exists(name):  # noqa: PTH110, PTH113
        return _game_in_bundle(load(file_name), member)
    with Path(name).open("rb") as file:
        return _read_bytes(_up_to_limit(file), name, read_picture)


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise InputError("no-standard-input")
    return _up_to_limit(sys.stdin.buffer)


def _up_to_limit(file: BinaryIO) -> bytes:
    """Read a file, but no more of it than shows that it is too large."""
    data = file.read(MAX_BYTES + 1)
    return data + file.read(MAX_PICTURE_BYTES - MAX_BYTES) if looks_like_picture(data) else data


def _read_bytes(data: bytes, name: str, read_picture: PictureReader | None) -> Content:
    if read_picture is None or not looks_like_picture(data):
        return finish(read_file(data, name))
    check_picture_size(len(data))
    return read_picture(data)


def _read_member(data: bytes) -> Content:
    return finish(read_evf(data))


def _game_in_bundle(content: Content, wanted: str) -> Content:
    if isinstance(content, Bundle):
        for member, data in content.files:
            if member == wanted:
                return _read_member(data)
    raise InputError("no-such-game", name=wanted)


def _handle_each_game(name: str, content: Content, output: Output, handle: Handler) -> None:
    if not isinstance(content, Bundle):
        handle(name, content)
        return
    for source in sources_in_bundle(name, content):
        with output.reporting_errors(source.name):
            handle(source.name, source.load())


def _expand_folder(argument: str) -> list[str]:
    """List the files under a folder, except hidden ones. Any other argument is listed as it is."""
    if not os.path.isdir(argument):  # noqa: PTH112 - as in `load`
        return [argument]
    folder = Path(argument)
    files = [
        str(path)
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not any(p.startswith(".") for p in path.relative_to(folder).parts)
    ]
    if not files:
        raise InputError("empty-folder")
    return files
