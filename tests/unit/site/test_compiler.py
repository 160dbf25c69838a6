import os

import pytest
import quickjs

from minesweeper.site.compiler import Compiler

SOURCE = "def twice(x):\n    return [(lambda: 2 * y)() for y in x]\n"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda _: tmp_path / "cache")
    return tmp_path / "cache"


def test_a_module_compiles_to_the_same_code_whatever_came_before(cache):
    cache.write_text("A file where the folder should be, so that nothing is kept.")
    busy = Compiler()
    busy.compile("for a in b:\n    c = lambda: a\n", "other", "other.py")
    assert busy.compile(SOURCE, "a", "a.py") == Compiler().compile(SOURCE, "a", "a.py")


def test_only_a_changed_module_is_compiled_again(monkeypatch):
    code = Compiler().compile(SOURCE, "a", "a.py")
    changed = Compiler().compile(SOURCE.replace("2", "3"), "a", "a.py")
    monkeypatch.delattr(quickjs, "Context")
    assert Compiler().compile(SOURCE, "a", "a.py") == code != changed


def test_code_that_no_build_has_used_for_long_is_dropped(cache):
    Compiler().compile(SOURCE, "a", "a.py")
    (old,) = cache.rglob("*.js")
    os.utime(old, (0, 0))
    Compiler().compile(SOURCE, "b", "b.py")
    assert (old.exists(), len(list(cache.rglob("*.js")))) == (False, 1)


def test_compiled_code_is_ascii():
    code = Compiler().compile("a = '…'", "a", "a.py")
    assert (code.isascii(), r"\u{2026}" in code) == (True, True)


def test_a_method_finds_its_class_only_in_a_module_that_calls_super():
    plain = "class A:\n    def f(self):\n        return 1\n"
    with_super = plain.replace("1", "super().f()")
    assert "get_method_class" not in Compiler().compile(plain, "a", "a.py")
    assert "get_method_class" in Compiler().compile(with_super, "a", "a.py")
