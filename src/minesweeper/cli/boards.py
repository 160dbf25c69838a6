"""The commands about layouts: deal, show and convert."""

import argparse
import os
import secrets
import sys
from pathlib import Path

from minesweeper.base.errors import InputError
from minesweeper.base.rng import Rng
from minesweeper.base.tasks import finish
from minesweeper.cli.drawing import draw_layout
from minesweeper.cli.inputs import for_each_input, load
from minesweeper.cli.output import JsonObject, Lines, Output
from minesweeper.formats.boards.tatham import write_id
from minesweeper.formats.content import Content, recording_of
from minesweeper.formats.writing import write_file
from minesweeper.rules.bbbv import bbbv_of
from minesweeper.rules.options import Grade, Options
from minesweeper.rules.recording import Recording
from minesweeper.rules.size import parse_size
from minesweeper.site.disk import write_whole
from minesweeper.solver.deal import deal as deal_layout
from minesweeper.text import terminal


def deal(arguments: argparse.Namespace, output: Output) -> None:
    """Deal and print boards. Each is the one that the page deals for its seed and first cell."""
    with output.reporting_errors(arguments.size):
        grade: Grade | None = arguments.grade or ("standard" if arguments.no_guess else None)
        options = Options(parse_size(arguments.size), arguments.shape, grade)
        board = options.board()
        first_seed = secrets.randbelow(10**12) if arguments.seed is None else arguments.seed
        seeds = range(first_seed, first_seed + arguments.count)
        for seed in output.with_progress(seeds, terminal.dealing_label()):
            first_cell = Rng(~seed).below(board.area)
            layout = finish(deal_layout(options, board, seed, first_cell))
            recording = Recording(layout, moves=[], start=first_cell)
            _print_board(output, terminal.seed_title(seed), recording, {"seed": seed})


def show(arguments: argparse.Namespace, output: Output) -> None:
    def handle(name: str, content: Content) -> None:
        _print_board(output, name, recording_of(content), {"input": name})

    for_each_input(arguments.inputs, output, handle)


def convert(arguments: argparse.Namespace, output: Output) -> None:
    with output.reporting_errors(arguments.input):
        content = load(arguments.input)
        data = write_file(content, arguments.output)
        path = Path(arguments.output)
        with output.reporting_errors(arguments.output):
            if _is_same_file(arguments.input, path):
                raise InputError("output-is-input")
            write_whole(path, data)
            output.print_result({"output": str(path)}, lambda: [terminal.wrote_file(str(path))])


def _is_same_file(name: str, path: Path) -> bool:
    """Tell whether the input is the file at `path`, even through a link or as standard input."""
    try:
        source = os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()
        return os.path.samestat(source, path.stat())
    except (OSError, ValueError):  # One is not there yet, or is an id and no file.
        return False


def _print_board(output: Output, title: str, recording: Recording, json_fields: JsonObject) -> None:
    """Print a layout under `title`, or as a JSON object that begins with `json_fields`."""
    layout, board, start = recording.layout, recording.layout.board, recording.start
    bbbv = bbbv_of(layout)
    game_id = write_id(recording) if board.shape == "flat" else None
    data = {
        **json_fields,
        "width": board.width,
        "height": board.height,
        "shape": board.shape,
        "mines": [board.locate(mine) for mine in layout.mines],
        "first": None if start is None else board.locate(start),
        "bbbv": bbbv.total,
        "openings": bbbv.openings,
        "id": game_id,
    }

    def lines() -> Lines:
        heading = terminal.board_heading(title, layout.size, bbbv.total, bbbv.openings)
        id_line = game_id or terminal.no_id_for(board.shape)
        return [heading, *draw_layout(layout, start), id_line, ""]

    output.print_result(data, lines)
