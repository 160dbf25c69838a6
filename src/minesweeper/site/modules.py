"""The modules that can run in the page, and what each imports once its types are erased."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from minesweeper.site.erasure import erase

PACKAGE = Path(__file__).parents[1]
_HOST_ONLY = ("cli", "site", "__main__.py")
# These take the names of standard modules, so that Brython's 5 MB library is not needed.
_STAND_INS = "minesweeper.web.runtime.stand_ins."


@dataclass(frozen=True)
class Module:
    name: str
    filename: str  # From src/ on, as an error in the page shows it.
    source: str  # With its types erased.
    imports: tuple[str, ...]  # As it loads.
    late_imports: tuple[str, ...]  # Inside its functions.


def page_modules() -> dict[str, Module]:
    """By the name that each is imported under."""
    paths = [path.relative_to(PACKAGE.parent) for path in PACKAGE.rglob("*.py")]
    modules = [_read(path) for path in paths if path.parts[1] not in _HOST_ONLY]
    return {module.name: module for module in modules}


def imported_by(nodes: Iterable[ast.AST]) -> tuple[str, ...]:
    """The names that these statements import; `from a import b` gives both `a` and `a.b`."""
    names = []
    for node in nodes:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return tuple(names)


def _read(path: Path) -> Module:
    name = ".".join(path.with_suffix("").parts).removesuffix(".__init__").removeprefix(_STAND_INS)
    source = erase((PACKAGE.parent / path).read_text(encoding="utf-8"), path.as_posix())
    tree = ast.parse(source)
    imports = imported_by(tree.body)
    late_imports = tuple(name for name in imported_by(ast.walk(tree)) if name not in imports)
    return Module(name, path.as_posix(), source, imports, late_imports)
