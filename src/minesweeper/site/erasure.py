"""Turns ordinary typed Python into what Brython has to run, with every statement on its own line.

The page cannot afford Brython's standard library, so whatever only the type checker needs goes:
annotations, type aliases, type variables, protocols, and the imports that nothing else uses. Two
things stay in another form, which the stand-ins complete: a dataclass gets its `__init__`
written out, and an alias of a `Literal` becomes the tuple that `get_args` returns.
"""

import ast
from collections.abc import Iterator

_TYPE_VARIABLES = ("TypeVar", "TypeVarTuple", "ParamSpec")


def erase(source: str, filename: str) -> str:
    """Raises SyntaxError for source that is broken, or that the stand-ins cannot run."""
    tree = ast.parse(source, filename)
    _Types(filename).visit(tree)
    _UnusedImports(_names_used(tree)).visit(tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.body:
            node.body = [ast.Pass(lineno=0)]
    return _on_their_lines(tree)


class _Types(ast.NodeTransformer):
    def __init__(self, filename: str) -> None:
        self._filename = filename

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node  # A docstring.

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if _name_of(node.value) in _TYPE_VARIABLES else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        value = node.value
        if _name_of(node.annotation) == "TypeAlias":
            value = _literal_values(value)
        return None if value is None else ast.Assign([node.target], value, lineno=node.lineno)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        for alias in node.names:
            if (node.module, alias.name) == ("dataclasses", "dataclass"):
                alias.name = "Dataclass"
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST | None:
        if "Protocol" in map(_name_of, node.bases):
            return None
        node.bases = [base for base in node.bases if _name_of(base) != "Generic"]
        if "dataclass" in map(_name_of, node.decorator_list):
            self._write_out_dataclass(node)
        return self.generic_visit(node)

    def _write_out_dataclass(self, node: ast.ClassDef) -> None:
        fields = [field for field in node.body if isinstance(field, ast.AnnAssign)]
        if node.bases or not fields or "field" in [_name_of(field.value) for field in fields]:
            problem = "In the page, a dataclass needs fields, and can have no base and no field()"
            raise SyntaxError(problem, (self._filename, node.lineno, 1, None))
        names = [ast.unparse(field.target) for field in fields]
        parameters = [
            name if field.value is None else f"{name}={ast.unparse(field.value)}"
            for name, field in zip(names, fields, strict=True)
        ]
        lines = [f"def __init__(self, {', '.join(parameters)}):"]
        lines += [f" self.{name} = {name}" for name in names]
        methods = [statement for statement in node.body if statement not in fields]
        if "__post_init__" in [getattr(method, "name", "") for method in methods]:
            lines.append(" self.__post_init__()")
        node.body = [*ast.parse("\n".join(lines)).body, *methods]
        node.bases, node.decorator_list = [ast.Name("Dataclass")], []
        node.keywords = [ast.keyword("fields", ast.Constant(" ".join(names)))]
        node.lineno -= 1  # The decorator's line makes room for that of `__init__`.


class _UnusedImports(ast.NodeTransformer):
    def __init__(self, used: set[str]) -> None:
        self._used = used

    def visit_ImportFrom(self, node: ast.ImportFrom | ast.Import) -> ast.AST | None:
        node.names = [alias for alias in node.names if _bound_by(alias) in self._used]
        return node if node.names else None

    def visit_Import(self, node: ast.Import) -> ast.AST | None:
        return self.visit_ImportFrom(node)


def _names_used(tree: ast.Module) -> set[str]:
    """`from a import b as b` is how a module says that it hands `b` on."""
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    aliases = [node for node in ast.walk(tree) if isinstance(node, ast.alias)]
    return names | {alias.name for alias in aliases if alias.asname == alias.name}


def _bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _name_of(node: ast.expr | None) -> str:
    """The `name` of `name`, `name(...)` and `name[...]`."""
    if isinstance(node, ast.Call):
        return _name_of(node.func)
    if isinstance(node, ast.Subscript):
        return _name_of(node.value)
    return node.id if isinstance(node, ast.Name) else ""


def _literal_values(alias: ast.expr | None) -> ast.Tuple | None:
    if not (isinstance(alias, ast.Subscript) and _name_of(alias) == "Literal"):
        return None
    values = alias.slice.elts if isinstance(alias.slice, ast.Tuple) else [alias.slice]
    plain = all(isinstance(value, ast.Constant) for value in values)
    return ast.Tuple(values) if plain else None


def _on_their_lines(tree: ast.Module) -> str:
    """Unparsing takes fewer lines than the source did, so blank ones can make up the difference."""
    text = ast.unparse(tree)
    pairs = zip(_statements(ast.parse(text)), _statements(tree), strict=True)
    wanted = dict(pairs)
    lines: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if line:
            lines += [""] * (wanted.get(number, 0) - len(lines) - 1)
            lines.append(line)
    return "\n".join(lines) + "\n"


def _statements(tree: ast.Module) -> Iterator[int]:
    """The line of each statement."""
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            yield node.lineno
