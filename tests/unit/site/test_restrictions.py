"""What the page would run wrongly is refused, at the line that is marked `# here`."""

import pytest

from minesweeper.site import bundle
from minesweeper.site.modules import parse_module
from tests.support.compiled import page_modules

DATACLASS = "from dataclasses import dataclass\n"
REFUSED = {
    "eq=False": DATACLASS + "@dataclass(eq=False)  # here\nclass A:\n x: int",
    "order=True": DATACLASS + "@dataclass(frozen=True, order=True)  # here\nclass A:\n x: int",
    "a base": DATACLASS + "@dataclass\nclass A(B):  # here\n x: int",
    "second decorator": DATACLASS + "@final\n@dataclass\nclass A:  # here\n x: int",
    "its own __eq__": DATACLASS + "@dataclass\nclass A:\n def __eq__(s, o): ...  # here",
    "InitVar": DATACLASS + "@dataclass\nclass A:\n x: InitVar[int]  # here",
    "A outside": "class A(Protocol): ...\nclass B(A): ...  # here",
    "dataclass with no call": "from dataclasses import dataclass\nmake = dataclass  # here",
    "dataclasses.field": "from dataclasses import field  # here\nx = field()",
    "another name": "from dataclasses import dataclass as record  # here\nrecord()",
    "import dataclasses": "import dataclasses  # here\ndataclasses.replace",
    "Cells outside": "Cells: TypeAlias = list[int]\nx = Cells()  # here",
    "T outside": "T = TypeVar('T')\nx = Box[T]()  # here",
    "tasks.Task": "from minesweeper.base.tasks import Task  # here\nisinstance(1, Task)",
    "tasks.T,": "from minesweeper.base import tasks\ntasks.T  # here",
    "itertools": "def f():\n import itertools  # here",
    "typing.cast": "from typing import cast  # here\ncast(int, 1)",
    "math.floor": "import math\nmath.floor(1.5)  # here",
    "browser.timer": "from browser import timer  # here",
    "site.disk": "from minesweeper.site.disk import write_whole  # here",
    r"\.tasks.finish": "from .tasks import finish  # here",
    r"math\.\*": "from math import *  # here",
    "minesweeper.formats.boards,": "from minesweeper.formats import boards  # here",
    "use from": "import minesweeper.base.tasks  # here",
    "in a block": "if x:\n import json  # here",
    "changes another": "from browser import window\nwindow.ready = True  # here",
    "indent=2": "import json\njson.dumps(1, indent=2)  # here",
    "dumps with these defaults": "from json import dumps\ndumps(1)  # here",
    "koi8-r": "import codecs\ncodecs.decode(x, 'koi8-r')  # here",
    "cp1252": "x = 1\nx.encode('cp1252')  # here",
    "hexdigest": "x = 1\nsha1(x).hexdigest()  # here",
    "__doc__": "x = 1\nx.__doc__  # here",
    "eval": "x = 1\neval('x')  # here",
    "round": "x = 1\nround(x, 2)  # here",
    "async": "x = 1\nasync def f(): ...  # here",
    r"except\*": "x = 1\ntry:  # here\n f()\nexcept* KeyError:\n f()",
    "try that yields": "def f():\n try:  # here\n  yield\n except E:\n  pass\n else:\n  g()",
    "inside with": "def f():\n with x:  # here\n  yield",
    "bare raise": "def f():\n try:\n  g()\n except KeyError:\n  yield\n  raise  # here",
    "lambda": "x = 1\ny = [lambda: i for i in x]  # here",
    "generator": "x = 1\ny = [(i for _ in x) for i in x]  # here",
    "nonlocal": "def f():\n x: int\n def g():\n  nonlocal x  # here",
    "locals_minesweeper_a": "x = 1\ny = 'locals_minesweeper_a'  # here",
    "7654321000001": "x = 1\ny = 7654321000001  # here",
}


def check(source, filename="minesweeper/a.py"):
    module = parse_module(source, filename)
    bundle.check_modules([module], page_modules() | {module.name: module})


@pytest.mark.parametrize("reason", REFUSED)
def test_a_refusal_names_the_reason_the_file_and_the_line(reason):
    source = REFUSED[reason]
    with pytest.raises(SyntaxError, match=reason) as refusal:
        check(source)
    line = source[: source.index("# here")].count("\n") + 1
    assert (refusal.value.filename, refusal.value.lineno) == ("minesweeper/a.py", line)


def test_a_package_may_hold_no_code_since_it_never_runs():
    with pytest.raises(SyntaxError, match=r"__init__.py, line 2"):
        check('"""A package."""\nx = 1', "minesweeper/a/__init__.py")


def test_the_build_checks_what_it_bundles(monkeypatch):
    faulty = parse_module("x = 1\nimport random", "minesweeper/base/rng.py")
    monkeypatch.setattr(bundle, "page_modules", lambda: page_modules() | {faulty.name: faulty})
    with pytest.raises(SyntaxError, match=r"random.* \(rng.py, line 2\)"):
        bundle.scripts()
