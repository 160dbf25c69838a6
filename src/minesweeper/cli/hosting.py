"""The commands about the site: serve and build."""

import argparse
import contextlib
import tempfile
import webbrowser
from pathlib import Path

from minesweeper.base.errors import InputError
from minesweeper.cli.output import Output
from minesweeper.site.build import build_site
from minesweeper.site.server import address_of, bind
from minesweeper.text import terminal


def serve(arguments: argparse.Namespace, output: Output) -> None:
    with tempfile.TemporaryDirectory(prefix="minesweeper-") as folder:
        build_site(Path(folder))
        with bind(Path(folder), arguments.port) as server:
            address = address_of(server.server_port)
            output.announce(terminal.serving(address, arguments.port, server.server_port))
            if not arguments.no_browser:
                webbrowser.open(address)
            with contextlib.suppress(KeyboardInterrupt):
                server.serve_forever()


def build(arguments: argparse.Namespace, output: Output) -> None:
    folder = Path(arguments.folder)
    moved: dict[str, str] = {}

    def report_moved(old: Path, new: Path) -> None:
        moved[str(old)] = str(new)
        output.print_lines([terminal.moved_aside(str(old), str(new))])

    with output.reporting_errors(arguments.folder):
        if folder.is_file():
            raise InputError("not-a-folder")
        build_site(folder, report_moved)
        page = str(folder / "index.html")
        output.print_result({"page": page, "moved": moved}, lambda: [terminal.built_site(page)])
