"""What the command prints: results for people or as JSON, errors, and progress."""

import contextlib
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress
from rich.text import Text

from minesweeper.base.errors import InputError
from minesweeper.base.untrusted import printable
from minesweeper.text.refusals import explain

T = TypeVar("T")
Lines = Sequence[str | Text]


class Output:
    def __init__(self, as_json: bool) -> None:
        self.failed = False
        self._as_json = as_json
        self._console = Console(soft_wrap=True)

    def result(self, data: dict[str, object], lines: Callable[[], Lines]) -> None:
        if self._as_json:
            print(json.dumps(data))
        else:
            self.remark(lines())

    def remark(self, lines: Lines) -> None:
        """For people only. Strings may hold anyone's text, so they are never read as markup."""
        for line in [] if self._as_json else lines:
            text = Text(printable(line)) if isinstance(line, str) else line
            encoding = self._console.encoding
            text.plain = text.plain.encode(encoding, "replace").decode(encoding)
            self._console.print(text)

    def fail(self, name: str, cause: str) -> None:
        self.failed = True
        print(printable(f"{name}: {cause}"), file=sys.stderr)

    @contextlib.contextmanager
    def handling(self, name: str) -> Iterator[None]:
        """A bad input gets one line, and the command goes on with the next."""
        try:
            yield
        except BrokenPipeError:
            raise
        except InputError as error:
            self.fail(name, explain(error))
        except OSError as error:
            self.fail(name, f"{error.strerror}.")

    def tracked(self, items: Sequence[T], label: str) -> Iterator[T]:
        """The items, under a progress bar if a terminal is there to show it."""
        console = Console(stderr=True)
        if len(items) < 2 or not console.is_terminal:
            yield from items
            return
        with Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
            yield from bar.track(items, description=label)
