import os
import subprocess
import sys

import pytest

from minesweeper.site import compiler
from minesweeper.site.compiler import Compiler
from minesweeper.site.modules import Module, parse_module
from minesweeper.site.slimming import StalePatchError

SOURCE = "def twice(x):\n    return [(lambda: 2 * y)() for y in x]\n"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda _: tmp_path / "cache")
    return tmp_path / "cache"


def test_a_module_compiles_to_the_same_code_whatever_came_before(cache):
    cache.write_text("A file where the folder should be, so that nothing is kept.")
    busy = Compiler()
    busy.compile(parse_module("for a in b:\n    c = lambda: a\n", "other.py"))
    assert busy.compile(parse_module(SOURCE, "a.py")) == Compiler().compile(
        parse_module(SOURCE, "a.py")
    )


def test_only_a_changed_module_is_compiled_again(monkeypatch):
    code = Compiler().compile(parse_module(SOURCE, "a.py"))
    changed = Compiler().compile(parse_module(SOURCE.replace("2", "3"), "a.py"))
    monkeypatch.delattr(compiler, "Engine")
    assert Compiler().compile(parse_module(SOURCE, "a.py")) == code != changed


def test_code_that_no_build_has_used_for_long_is_dropped(cache):
    Compiler().compile(parse_module(SOURCE, "a.py"))
    (old,) = cache.rglob("*.js")
    os.utime(old, (0, 0))
    Compiler().compile(parse_module(SOURCE, "b.py"))
    assert (old.exists(), len(list(cache.rglob("*.js")))) == (False, 1)


def test_python_exits_with_an_engine_still_in_use():
    program = (
        "import json, minesweeper.site.engine as site; e = site.Engine(); json.kept = lambda: e"
    )
    assert subprocess.run([sys.executable, "-c", program], timeout=120).returncode == 0


def test_what_brython_cannot_compile_is_refused_with_its_place():
    with pytest.raises(SyntaxError, match=r"Brython cannot compile this: .* \(a.py, line 2\)"):
        Compiler().compile(Module("a", "a.py", "x = 1\nreturn x\n", (), ()))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("yield* (function* f(){", "yield* (function* g(){"),  # Replaced in the compiler.
        ("$B.js_this = this", "$B.js_self = this"),  # Dropped from its output.
        ("$B.$getattr_pep657(", "$B.$getattr("),  # Replaced as the page starts.
    ],
)
def test_a_patch_that_no_longer_matches_fails_the_build(monkeypatch, old, new):
    Compiler().compile(parse_module(SOURCE, "a.py"))  # The cache must not hide it.
    upgraded = compiler.brython_script().replace(old.encode(), new.encode())
    monkeypatch.setattr(compiler, "brython_script", lambda: upgraded)
    with pytest.raises(StalePatchError):
        Compiler().compile(parse_module(SOURCE, "a.py"))
