"""Serves a folder on loopback."""

import errno
import functools
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from minesweeper.base.errors import InputError
from minesweeper.text import terminal

LOOPBACK = "127.0.0.1"
_PORTS_TO_TRY = 20


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        """A player has no use for a line per request."""


def bind(folder: Path, port: int) -> ThreadingHTTPServer:
    """A server on this port, or on the next that is free. Says so if it had to move."""
    handler = functools.partial(_QuietHandler, directory=str(folder))
    last = min(port + _PORTS_TO_TRY - 1, 65535)
    for candidate in range(port, last + 1):
        try:
            server = ThreadingHTTPServer((LOOPBACK, candidate), handler)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise InputError(
                    "port-refused", port=candidate, cause=str(error.strerror)
                ) from error
        else:
            if candidate != port:
                print(terminal.port_in_use(port))
            return server
    raise InputError("ports-in-use", first=port, last=last)


def announce(port: int) -> str:
    address = f"http://{LOOPBACK}:{port}/"
    print(terminal.serving(address), flush=True)
    return address
