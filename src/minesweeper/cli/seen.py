"""The position that an input shows, with what --mines, --box and --wrap say of it."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass, replace

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import finish
from minesweeper.cli.inputs import for_each_input
from minesweeper.cli.output import JsonObject, Output
from minesweeper.formats.content import Content, position_of
from minesweeper.formats.save import Save
from minesweeper.rules.excerpt import Excerpt, excerpt_of
from minesweeper.rules.position import Position
from minesweeper.rules.recording import Recording
from minesweeper.rules.shapes import SHAPES
from minesweeper.rules.size import Size
from minesweeper.screenshot.reader import Reading, read_screenshot
from minesweeper.text import terminal


@dataclass(frozen=True)
class Seen:
    excerpt: Excerpt
    reading: Reading | None  # If it was read from a picture.
    last_played: int | None  # If it is a game's.

    @property
    def unsure(self) -> list[int]:
        return self.reading.unsure if self.reading else []

    def warning(self) -> list[str]:
        return [terminal.unsure_of(self.excerpt.board, self.unsure)] if self.unsure else []

    def doubts(self) -> JsonObject:
        """Return the key that an answer about a picture gains."""
        unsure = [self.excerpt.board.locate(cell) for cell in self.unsure]
        return {"unsure": unsure} if self.reading else {}


def for_each_position(
    arguments: argparse.Namespace, output: Output, handle: Callable[[str, Seen], None]
) -> None:
    readings: list[Reading] = []  # That of the input in hand, if it is a picture.

    def read_picture(data: bytes) -> Excerpt:
        from minesweeper.cli.pictures import decode_picture  # Pillow would slow every command.

        is_whole = arguments.mines is not None
        readings.append(finish(read_screenshot(decode_picture(data), arguments.box, is_whole)))
        return readings[0].excerpt

    def handle_content(name: str, content: Content) -> None:
        reading = readings.pop() if readings else None
        if arguments.box is not None and reading is None:
            raise InputError("box-without-picture")
        handle(name, Seen(_excerpt_in(content, arguments), reading, _last_played(content)))

    for_each_input(arguments.inputs, output, handle_content, read_picture)


def _excerpt_in(content: Content, arguments: argparse.Namespace) -> Excerpt:
    """Return what the content shows. Only a bare position, which names no shape, takes one."""
    excerpt = content if isinstance(content, Excerpt) else excerpt_of(position_of(content))
    width, height = excerpt.board.width, excerpt.board.height
    if arguments.shape != "flat" and isinstance(content, Position | Excerpt):
        excerpt = replace(excerpt, board=SHAPES[arguments.shape](width, height))
    if arguments.mines is not None:
        excerpt = replace(excerpt, mine_count=Size(width, height, arguments.mines).mines)
    return excerpt


def _last_played(content: Content) -> int | None:
    if isinstance(content, Save | Recording) and content.moves:
        return content.moves[-1].cell
    return None
