"""The `minesweeper` command: its arguments, and which function does what."""

import argparse
import sys
from collections.abc import Callable

from minesweeper.base.untrusted import MAX_NUMBER, whole_number
from minesweeper.cli import boards, hosting, positions, profiles, reviews
from minesweeper.cli.output import Output, OutputError
from minesweeper.formats.writing import WRITERS
from minesweeper.rules.options import GRADES
from minesweeper.screenshot.picture import Box, typed_box

_DEFAULT_PORT = 8000
_FAILED, _INTERRUPTED = 2, 130  # Exit statuses.

Command = Callable[[argparse.Namespace, Output], None]


def main(argv: list[str] | None = None) -> int:
    """Run the command and return its status. A reader that stops early (`head`) is no failure."""
    output = Output()
    try:
        try:
            arguments = _parser().parse_args(
                _with_boxes_joined(sys.argv[1:] if argv is None else argv)
            )
            output.as_json = arguments.json
            with output.reporting_errors("minesweeper"):
                arguments.run(arguments, output)
        finally:
            output.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OutputError as error:
        output.stop_printing(error)
    return _FAILED if output.failed else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="minesweeper", description="With no command, serves the game and opens it."
    )
    parser.add_argument("--port", type=_int_between(0, 65535), default=_DEFAULT_PORT, metavar="N")
    parser.add_argument("--no-browser", action="store_true", help="only serve the game")
    json_help = "print one JSON object per input"
    parser.add_argument("--json", action="store_true", help=json_help)
    parser.set_defaults(run=hosting.serve)
    commands = parser.add_subparsers(metavar="COMMAND")

    def add_command(name: str, run: Command, purpose: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=purpose, description=purpose)
        sub.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help=json_help)
        sub.set_defaults(run=run)
        return sub

    build = add_command("build", hosting.build, "write the whole site")
    build.add_argument("folder", metavar="DIR")
    deal = add_command("deal", boards.deal, "deal boards")
    deal.add_argument("size", metavar="SIZE", help="such as 30x16/99, or a level's name")
    deal.add_argument("--no-guess", action="store_true", help="logic alone can finish it")
    deal.add_argument("--grade", choices=GRADES, help="of a no-guess board; implies --no-guess")
    deal.add_argument("--seed", type=_int_between(0, MAX_NUMBER), metavar="N")
    deal.add_argument("--count", type=_int_between(1, 10**6), default=1, metavar="N")
    for name, run, metavar, purpose in (
        ("position", positions.position, "INPUT", "read a screenshot, or a position in any form"),
        ("odds", positions.odds, "POSITION", "the exact chance of a mine in each cell"),
        ("hint", positions.hint, "POSITION", "the easiest proof, else the best guess"),
        ("show", boards.show, "BOARD", "draw a board, id, save or replay"),
        ("review", reviews.run, "GAME", "judge saves and replays"),
        ("profile", profiles.run, "GAME", "where a player's time goes, and what costs wins"),
    ):
        sub = add_command(name, run, purpose)
        sub.add_argument("inputs", nargs="+", metavar=metavar, help="a file, a folder, an id, or -")
    for name in ("position", "odds", "hint"):
        sub = commands.choices[name]
        sub.add_argument("--mines", type=_int_between(0, MAX_NUMBER), metavar="N", help="the total")
        box_help = "where the board is in a picture, in pixels"
        sub.add_argument("--box", type=_box, metavar="LEFT,TOP,RIGHT,BOTTOM", help=box_help)
    commands.choices["position"].set_defaults(shape="flat")
    for name in ("deal", "odds", "hint"):
        commands.choices[name].add_argument(
            "--wrap",
            action="store_const",
            const="wrap",
            dest="shape",
            default="flat",
            help="each edge touches the opposite one",
        )
    convert = add_command("convert", boards.convert, "write a board or game in another format")
    convert.add_argument("input", metavar="INPUT")
    convert.add_argument("output", metavar="OUTPUT", help=f"ends in .{', .'.join(WRITERS)}")
    return parser


def _with_boxes_joined(argv: list[str]) -> list[str]:
    """Join each box to its option, or argparse would take one such as -2,0,90,90 for another."""
    joined: list[str] = []
    for word in argv:
        if joined[-1:] == ["--box"]:
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _box(text: str) -> Box:
    box = typed_box(text.split(","))
    if box is None:
        raise argparse.ArgumentTypeError("must be LEFT,TOP,RIGHT,BOTTOM, such as 10,80,490,336")
    return box


def _int_between(low: int, high: int) -> Callable[[str], int]:
    """Make an argparse type that accepts a whole number from `low` to `high`."""

    def parse(text: str) -> int:
        value = whole_number(text)
        if value is None or not low <= value <= high:
            raise argparse.ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return value

    return parse
