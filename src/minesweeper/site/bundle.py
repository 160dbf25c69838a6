"""Packs the modules that run in the browser into the one script that Brython imports from."""

import ast
import hashlib
import json
import re
from pathlib import Path

from minesweeper.site.trees import Trees

PACKAGE = Path(__file__).parents[1]
_ENTRY = "minesweeper.web.page"
_MAIN = f"from {_ENTRY} import start; start()"
_BROWSER_LAYERS = ("rules", "solver", "formats", "session", "web")
# These take the names of standard modules, so that Brython's 5 MB library is not needed.
_STAND_INS = "minesweeper.web.stand_ins."


def browser_modules() -> dict[str, Path]:
    """Every module that the page may import, by the name it is imported under."""
    paths = [PACKAGE / "__init__.py"]
    for layer in _BROWSER_LAYERS:
        paths += sorted((PACKAGE / layer).rglob("*.py"))
    names = [
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
        for path in paths
    ]
    return {name.removeprefix(_STAND_INS): path for name, path in zip(names, paths, strict=True)}


def bundle() -> str:
    modules = browser_modules()
    sources, needs = {}, {}
    for name, path in modules.items():
        tree = runtime_tree(path)
        sources[name] = re.sub(r"(?m)^ +", lambda indent: indent[0][::4], ast.unparse(tree))
        needs[name] = [needed for needed in imported_by(tree.body) if needed in modules]
    entries = {
        name: [".py", sources[name], needs[name], int(path.name == "__init__.py")]
        for name, path in modules.items()
    }
    encoder = Trees()
    trees = {name: encoder.encode(ast.parse(sources[name])) for name in _closure(_ENTRY, needs)}
    trees["__main__"] = encoder.encode(ast.parse(_MAIN))
    stamp = hashlib.sha256(_compact([entries, trees]).encode()).hexdigest()
    extras = _compact({"stamp": stamp, "main": _MAIN, "kinds": encoder.kinds})
    return (
        f"__BRYTHON__.loadBrythonPackage({_compact(entries)});\n"
        f"window.minesweeperBundle = {extras};\n"
        f"minesweeperBundle.trees = () => ({_compact(trees)});\n"  # Parsed only if it is called.
    )


def _closure(first: str, needs: dict[str, list[str]]) -> list[str]:
    names = [first]
    for name in names:
        names += [needed for needed in needs[name] if needed not in names]
    return names


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def runtime_tree(path: Path) -> ast.Module:
    """A module without its types and docstrings, which Brython would spend start-up compiling."""
    tree = ast.parse(path.read_text(encoding="utf-8"), path)
    _RuntimeOnly().visit(tree)
    return ast.fix_missing_locations(tree)


def imported_by(statements: list[ast.stmt]) -> list[str]:
    """The names that these statements import; `from a import b` gives both `a` and `a.b`."""
    names = []
    for statement in statements:
        if isinstance(statement, ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom) and statement.module:
            names.append(statement.module)
            names += [f"{statement.module}.{alias.name}" for alias in statement.names]
    return names


class _RuntimeOnly(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.body:
            node.body = [ast.Pass()]
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return ast.Assign([node.target], node.value) if node.value else None

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if _is_type_checking(node.targets[0]) else node

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if _is_type_checking(node.test) else self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node


def _is_type_checking(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id == "TYPE_CHECKING"
