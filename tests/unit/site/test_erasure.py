import ast
from textwrap import dedent

from minesweeper.site.erasure import erase
from minesweeper.site.modules import PACKAGE
from tests.support.compiled import page_modules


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
        "from typing import Generic",
        "from elsewhere import handed_on as handed_on, needed",
        "class Box(Generic):",
        "    def put(self, action):",
        "        self.held = needed()",
    ]


def test_an_import_that_nothing_uses_still_runs():
    assert erase("import json\n", "a.py") == "import json\n"


def test_every_statement_that_can_fail_stays_on_its_line():
    def lines(source):
        kinds = ast.Raise | ast.Return | ast.For | ast.While | ast.If | ast.AugAssign
        return sorted(n.lineno for n in ast.walk(ast.parse(source)) if isinstance(n, kinds))

    for module in page_modules().values():
        written = (PACKAGE.parent / module.filename).read_text(encoding="utf-8")
        assert lines(module.source) == lines(written), module.name
