"""What the command prints: results for people or as JSON, errors, and progress."""

import contextlib
import errno
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TextIO, TypeVar

from rich.console import Console
from rich.progress import Progress
from rich.text import Text

from minesweeper.base.errors import InputError
from minesweeper.base.untrusted import printable
from minesweeper.text import terminal
from minesweeper.text.refusals import explain

T = TypeVar("T")
Lines = Sequence[str | Text]


class OutputError(Exception):
    """Standard output takes no more. It is no OSError, since no input is to blame."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(cause)
        self.cause = cause


class Output:
    def __init__(self) -> None:
        self.failed = False
        self.as_json = False
        self._console = _Console(soft_wrap=True)

    def result(self, data: dict[str, object], lines: Callable[[], Lines]) -> None:
        if self.as_json:
            with _printing():
                print(json.dumps(data))
        else:
            self.remark(lines())

    def remark(self, lines: Lines) -> None:
        """For people only. Strings may hold anyone's text, so they are never read as markup."""
        for line in [] if self.as_json else lines:
            text = Text(printable(line)) if isinstance(line, str) else line
            encoding = self._console.encoding
            text.plain = text.plain.encode(encoding, "replace").decode(encoding)
            with _printing():
                self._console.print(text)

    def announce(self, text: str) -> None:
        """At once. A server that nobody can hear still serves."""
        with contextlib.suppress(OSError):
            print(text, flush=True)

    def flush(self) -> None:
        if sys.stdout is not None:
            with _printing():
                sys.stdout.flush()

    def fail(self, name: str, cause: str) -> None:
        self.failed = True
        if sys.stderr is None:
            return
        try:
            print(printable(f"{name}: {cause}"), file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)

    def give_up(self, error: OutputError) -> None:
        _discard(sys.stdout)
        # Windows reports a closed pipe as an invalid argument.
        if error.cause.errno not in (errno.EPIPE, errno.EINVAL):
            self.fail("minesweeper", terminal.cannot_print(str(error.cause.strerror)))

    @contextlib.contextmanager
    def handling(self, name: str) -> Iterator[None]:
        """A bad input gets one line, and the command goes on with the next."""
        try:
            yield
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
        with Progress(
            console=console, transient=True, redirect_stdout=self._console.is_terminal
        ) as bar:
            yield from bar.track(items, description=label)


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit here, with a status of its own."""
        raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE))


@contextlib.contextmanager
def _printing() -> Iterator[None]:
    try:
        if sys.stdout is None:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        yield
    except OSError as error:
        raise OutputError(error) from error


def _discard(stream: TextIO | None) -> None:
    """Or Python would try again on its way out, and complain."""
    if stream is not None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
