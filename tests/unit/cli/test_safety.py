"""The command loses nobody's files, and ends cleanly when its surroundings fail."""

import errno
import json
import mimetypes
import os
import socket
import subprocess
import sys
import threading
import urllib.request
from pathlib import Path

import pytest

from minesweeper.cli.main import main
from minesweeper.site import release, server

COMMAND = f"{sys.executable} -m minesweeper"
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full and a shell")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(release, "scripts", lambda: {"start.js": "1", "tools.js": "2"})
    Path("board.txt").write_text("*" + "." * 59 + "\n" + ("." * 60 + "\n") * 59)


def shell(line):
    done = subprocess.run(["bash", "-o", "pipefail", "-c", line], capture_output=True, text=True)
    return done.returncode, done.stderr


def test_build_moves_a_strangers_files_aside_and_says_so(capsys):
    theirs = ["index.html", "index.html.bak", "styles.css", "service-worker.js", "build", "notes"]
    Path("site").mkdir()
    for name in theirs:
        Path("site", name).write_text(f"their {name}")
    assert main(["build", "site"]) == 0
    assert (
        "site/index.html is not ours, or was edited. It is now site/index.html.bak2"
        in capsys.readouterr().out
    )
    kept = {path.read_text() for path in Path("site").iterdir() if path.is_file()}
    assert kept >= {f"their {name}" for name in theirs}
    assert "<title>Minesweeper" in Path("site/index.html").read_text()


def test_build_replaces_its_own_files_unless_they_were_edited(capsys, monkeypatch):
    main(["build", "site"])
    with Path("site/styles.css").open("a") as styles:
        styles.write("/* mine */")
    monkeypatch.setattr(release, "scripts", lambda: {"start.js": "3", "tools.js": "4"})
    capsys.readouterr()
    main(["build", "site", "--json"])
    assert json.loads(capsys.readouterr().out)["moved"] == {
        "site/styles.css": "site/styles.css.bak"
    }
    assert Path("site/build/start.js").read_text() == "3"


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_convert_does_not_write_over_its_input_through_a_link(link, capsys):
    before = Path("board.txt").read_bytes()
    link("board.txt", "board.mbf")
    assert main(["convert", "board.txt", "board.mbf"]) == 2
    assert "It is the input too" in capsys.readouterr().err
    assert Path("board.txt").read_bytes() == before


def test_convert_keeps_a_files_mode_and_follows_a_symbolic_link():
    Path("real.id").touch(mode=0o600)
    Path("link.id").symlink_to("real.id")
    assert main(["convert", "3x2:0,0,u44", "link.id"]) == 0
    assert Path("link.id").is_symlink()
    assert (Path("real.id").read_text()[:4], Path("real.id").stat().st_mode & 0o777) == (
        "3x2:",
        0o600,
    )


@needs_linux
def test_convert_does_not_write_over_its_standard_input():
    status, errors = shell(f"{COMMAND} convert - board.txt < board.txt")
    assert (status, "It is the input too" in errors) == (2, True)


@needs_linux
def test_a_write_that_fails_midway_leaves_what_was_there():
    Path("old.rawvf").write_text("old")
    for name in ("old.rawvf", "new.rawvf"):
        status, errors = shell(f"ulimit -f 1; {COMMAND} convert board.txt {name}")
        assert (status, errors) == (2, f"{name}: File too large.\n")
    assert sorted(path.name for path in Path().iterdir()) == ["board.txt", "old.rawvf"]
    assert Path("old.rawvf").read_text() == "old"


@needs_linux
@pytest.mark.parametrize("style", ["", "--json"])
@pytest.mark.parametrize(
    ("line", "status", "errors"),
    [
        (
            "show 3x2:u44 3x2:u44 > /dev/full",
            2,
            "minesweeper: Cannot write to standard output: No space left on device.\n",
        ),
        (
            "show 3x2:u44 >&-",
            2,
            "minesweeper: Cannot write to standard output: Bad file descriptor.\n",
        ),
        ("show - <&-", 2, "-: Standard input is closed.\n"),
        ("show gone 2> /dev/full", 2, ""),
        ("deal expert --count 9999 | head -1", 0, ""),
    ],
)
def test_streams_that_fail_give_one_line_at_most(style, line, status, errors):
    assert shell(f"{COMMAND} {style} {line}") == (status, errors)


def test_scripts_are_served_as_scripts_whatever_the_system_says(monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    Path("a.js").touch()
    with server.bind(Path(), 0) as running:
        threading.Thread(target=running.handle_request).start()
        with urllib.request.urlopen(f"{server.address_of(running.server_port)}a.js") as answer:
            assert answer.headers["Content-Type"] == "text/javascript"


def test_a_port_that_is_answered_is_passed_over_even_where_binding_would_work(monkeypatch):
    monkeypatch.setattr(server._Server, "allow_reuse_port", True)
    with socket.create_server((server.LOOPBACK, 0), reuse_port=True) as other:
        port = other.getsockname()[1]
        with server.bind(Path(), port) as ours:
            assert ours.server_port > port


def test_on_windows_the_port_is_not_shared_and_a_reserved_one_is_passed_over(monkeypatch):
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE, raising=False)
    with server.bind(Path(), 0) as ours:
        options = (socket.SO_REUSEADDR, socket.SO_EXCLUSIVEADDRUSE)
        assert [ours.socket.getsockopt(socket.SOL_SOCKET, option) for option in options] == [0, 1]
        port = ours.server_port
    reserved, real_bind = OSError(errno.EACCES, "Forbidden"), server._Server.server_bind
    reserved.winerror = 10013

    def server_bind(self):
        if self.server_address[1] == port:
            raise reserved
        real_bind(self)

    monkeypatch.setattr(server._Server, "server_bind", server_bind)
    with server.bind(Path(), port) as ours:
        assert ours.server_port > port
