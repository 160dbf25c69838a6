"""What an argument names: a file, a folder of them, standard input, or a game id itself."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from minesweeper.base.errors import InputError
from minesweeper.cli.output import Output
from minesweeper.formats.boards.tatham import looks_like_id
from minesweeper.formats.files import MAX_BYTES, Content, read_file, read_text
from minesweeper.formats.save import Save
from minesweeper.rules.position import Position
from minesweeper.rules.recording import Recording
from minesweeper.text import terminal


def for_each(arguments: list[str], output: Output, handle: Callable[[str, Content], None]) -> None:
    names = []
    for argument in arguments:
        with output.handling(argument):
            names += _expand(argument)
    for name in output.tracked(names, terminal.reading()):
        with output.handling(name):
            handle(name, load(name))


def load(name: str) -> Content:
    if name == "-":
        return read_file(sys.stdin.buffer.read(MAX_BYTES + 1))
    # Unlike Path.exists, this does not raise on an id that is too long to be a file's name.
    if not os.path.exists(name) and (looks_like_id(name) or "#id=" in name):  # noqa: PTH110
        return read_text(name)
    with Path(name).open("rb") as file:
        return read_file(file.read(MAX_BYTES + 1), name)


def with_layout(content: Content) -> Save | Recording:
    if isinstance(content, Position):
        raise InputError("position-has-no-layout")
    return content


def is_folder(argument: str) -> bool:
    return os.path.isdir(argument)  # noqa: PTH112 - as in `load`


def _expand(argument: str) -> list[str]:
    if not is_folder(argument):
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
