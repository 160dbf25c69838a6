"""Servers for the tests, as a player would start them."""

import contextlib
import re
import subprocess
import sys


@contextlib.contextmanager
def running(command, folder):
    """Runs a server until the block ends, and gives the address that it prints."""
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in process.stdout)
            yield next(match for match in found if match).group()
        finally:
            process.terminate()


def http_server(folder, port=0):
    return running(
        [sys.executable, "-u", "-m", "http.server", "-b", "127.0.0.1", str(port)], folder
    )
