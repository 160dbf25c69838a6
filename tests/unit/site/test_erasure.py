import ast
import sys
from textwrap import dedent

import pytest

from minesweeper.site.erasure import erase
from minesweeper.site.modules import PACKAGE, page_modules
from minesweeper.web.runtime.stand_ins import dataclasses, typing


def run(source, monkeypatch):
    """As the page would: erased, with the stand-ins for the standard library."""
    code, names = compile(erase(dedent(source), "a.py"), "a.py", "exec"), {}
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "dataclasses", dataclasses)
        patch.setitem(sys.modules, "typing", typing)
        exec(code, names)
    return names


def test_what_only_the_type_checker_needs_is_gone():
    source = """
        '''A module.'''
        from collections.abc import Callable
        from typing import Generic, Protocol, TypeAlias, TypeVar
        from elsewhere import Heavy, handed_on as handed_on, needed
        T = TypeVar("T")
        Action: TypeAlias = Callable[[], T]
        class Port(Protocol):
            def get(self) -> Heavy: ...
        class Box(Generic[T]):
            size: int
            def put(self, action: Action[Heavy]) -> None:
                self.held: int = needed()
    """
    assert [line for line in erase(dedent(source), "a.py").splitlines() if line] == [
        "from elsewhere import handed_on as handed_on, needed",
        "class Box:",
        "    def put(self, action):",
        "        self.held = needed()",
    ]


def test_a_dataclass_still_checks_compares_prints_and_copies(monkeypatch):
    source = """
        from dataclasses import dataclass, replace

        @dataclass(frozen=True)
        class Span:
            start: int
            end: int = 9

            def __post_init__(self) -> None:
                if self.start > self.end:
                    raise ValueError

        shorter = replace(Span(1), end=2)
    """
    names = run(source, monkeypatch)
    span = names["Span"]
    assert repr(names["shorter"]) == "Span(start=1, end=2)"
    assert {span(1), span(1, 9), span(2)} == {span(start=1), span(2)}
    assert span(1) != span(2)
    with pytest.raises(ValueError, match=r"^$"):
        span(10)


def test_a_literal_still_gives_its_values(monkeypatch):
    source = """
        from typing import Literal, TypeAlias, get_args
        Side: TypeAlias = Literal["left", "right"]
        sides = get_args(Side)
    """
    assert run(source, monkeypatch)["sides"] == ("left", "right")


def test_a_dataclass_that_the_page_cannot_run_is_refused_with_its_place():
    with pytest.raises(SyntaxError, match=r"no field\(\) \(a.py, line 2\)"):
        erase("@dataclass\nclass Bag:\n    items: list = field(default_factory=list)", "a.py")


def test_every_statement_that_can_fail_stays_on_its_line():
    def lines(source):
        kinds = ast.Raise | ast.Return | ast.For | ast.While | ast.If | ast.AugAssign
        return sorted(n.lineno for n in ast.walk(ast.parse(source)) if isinstance(n, kinds))

    for module in page_modules().values():
        written = (PACKAGE.parent / module.filename).read_text(encoding="utf-8")
        assert lines(module.source) == lines(written), module.name
