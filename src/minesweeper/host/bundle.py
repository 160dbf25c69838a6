"""Packs the modules that run in the browser into the one script that Brython imports from."""

import ast
import hashlib
import json
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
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
    entries: dict[str, object] = {}
    for name, path in modules.items():
        tree = runtime_tree(path)
        needs = [needed for needed in imported_by(tree.body) if needed in modules]
        entry = [".py", ast.unparse(tree), needs]
        entries[name] = [*entry, 1] if path.name == "__init__.py" else entry
    # Brython keeps compiled modules for as long as this "timestamp" stays the same.
    entries["$timestamp"] = int(hashlib.sha256(json.dumps(entries).encode()).hexdigest()[:12], 16)
    return f"__BRYTHON__.loadBrythonPackage({json.dumps(entries, separators=(',', ':'))});\n"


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
