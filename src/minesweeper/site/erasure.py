"""Turns ordinary typed Python into what Brython has to run, with every statement on its own line.

The page cannot afford Brython's standard library, so whatever only the type checker needs goes:
annotations, type aliases, type variables, protocols, and the imports that only they use. Two things
stay in another form, which the stand-ins complete: a dataclass gets its `__init__` written out, and
an alias of a `Literal` becomes the tuple that `get_args` returns.
"""

import ast
from collections.abc import Iterator

from minesweeper.site.restrictions import names_in, unsupported

_TYPE_VARIABLES = ("TypeVar", "TypeVarTuple", "ParamSpec")
_DATACLASS_METHODS = ("__init__", "__eq__", "__setattr__", "__delattr__")


def erase(source: str, filename: str) -> str:
    """Return the source without its types. Raise SyntaxError if it cannot do without them."""
    tree = ast.parse(source, filename, feature_version=(3, 11))
    names_with_types = names_in(tree)
    eraser = _TypeEraser(filename)
    eraser.visit(tree)
    _ImportEraser(names_with_types - names_in(tree)).visit(tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in eraser.erased_names:
            raise unsupported(f"{node.id} outside an annotation", filename, node)
        if isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp):
            _rename_variables(node)
        if node is not tree and getattr(node, "body", None) == []:
            node.body = [ast.Pass(lineno=0)]  # type: ignore[attr-defined]
        if isinstance(node, ast.Try) and not node.handlers and not node.finalbody:
            node.finalbody = [ast.Pass(lineno=0)]
    return _unparse_on_same_lines(tree)


class _TypeEraser(ast.NodeTransformer):
    def __init__(self, filename: str) -> None:
        self.erased_names: set[str] = set()
        self._filename = filename

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node  # A docstring, or `...`.

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        """Drop the definition of a type variable."""
        if _name_of(node.value) not in _TYPE_VARIABLES:
            return node
        self.erased_names.update(map(_name_of, node.targets))
        return None

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        """Drop the annotation. Of the type aliases keep only a `Literal`, as a tuple."""
        value = node.value
        if _name_of(node.annotation) == "TypeAlias":
            value = _literal_values(value)
            if value is None:
                self.erased_names.add(_name_of(node.target))
        return None if value is None else ast.Assign([node.target], value, lineno=node.lineno)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST | None:
        """Drop a protocol, strip the type arguments from bases, and write out a dataclass."""
        if "Protocol" in map(_name_of, node.bases):
            self.erased_names.add(node.name)
            return None
        node.bases = [b.value if isinstance(b, ast.Subscript) else b for b in node.bases]
        if "dataclass" in map(_name_of, node.decorator_list):
            self._check_dataclass(node)
            _write_out_dataclass(node)
        return self.generic_visit(node)

    def _check_dataclass(self, node: ast.ClassDef) -> None:
        """Raise SyntaxError if the dataclass uses a feature that cannot be written out."""
        if len(node.decorator_list) > 1 or any(_name_of(b) != "Generic" for b in node.bases):
            raise unsupported("a dataclass with a base or a second decorator", self._filename, node)
        for member in node.body:
            if isinstance(member, ast.FunctionDef) and member.name in _DATACLASS_METHODS:
                raise unsupported(f"a dataclass with its own {member.name}", self._filename, member)
            annotation = ast.unparse(member.annotation) if isinstance(member, ast.AnnAssign) else ""
            if any(marker in annotation for marker in ("InitVar", "KW_ONLY", "'ClassVar")):
                raise unsupported(f"{annotation} in a dataclass", self._filename, member)


class _ImportEraser(ast.NodeTransformer):
    def __init__(self, only_for_types: set[str]) -> None:
        self._only_for_types = only_for_types

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else self.visit_Import(node)

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> ast.AST | None:
        node.names = [
            alias
            for alias in node.names
            if alias.asname == alias.name  # `import b as b` hands `b` on to other modules.
            or (alias.asname or alias.name.partition(".")[0]) not in self._only_for_types
        ]
        return node if node.names else None


def _write_out_dataclass(node: ast.ClassDef) -> None:
    """Add `__init__` and the names of the fields, and turn the decorator into a base."""
    fields = {
        _name_of(member.target): member.value
        for member in node.body
        if isinstance(member, ast.AnnAssign) and _name_of(member.annotation) != "ClassVar"
    }
    parameters = ", ".join(f"{n}={n}" if default else n for n, default in fields.items())
    has_post_init = "__post_init__" in [getattr(member, "name", "") for member in node.body]
    # One statement, so that the blank lines after the class have room. launch.js has the function.
    body = f"__set_fields__(self, {', '.join(fields)})"
    if has_post_init:
        body += " or self.__post_init__()"
    added = f"__match_args__ = {tuple(fields)}\ndef __init__(self, {parameters}): {body}"
    match_args, init = ast.parse(added).body
    node.body = [match_args, *node.body, init]
    decorator = node.decorator_list.pop()
    node.lineno = decorator.lineno  # This frees a line for `__match_args__`.
    if not isinstance(decorator, ast.Call):
        decorator = ast.Call(decorator, [], [], lineno=decorator.lineno)
    node.bases.insert(0, decorator)


def _rename_variables(comprehension: ast.ListComp | ast.SetComp | ast.DictComp) -> None:
    """Add `__` to a comprehension's variables, which Brython mixes with the function's own."""
    for name in {name for loop in comprehension.generators for name in names_in(loop.target)}:
        other_scopes = [comprehension.generators[0].iter] + [
            node.body
            for node in ast.walk(comprehension)
            if isinstance(node, ast.Lambda)
            and name in [arg.arg for arg in ast.walk(node.args) if isinstance(arg, ast.arg)]
        ]
        for node in set(ast.walk(comprehension)).difference(*map(ast.walk, other_scopes)):
            if isinstance(node, ast.Name) and node.id == name:
                node.id += "__"


def _name_of(node: ast.expr | None) -> str:
    """Return the `name` of `name`, `name(...)` and `name[...]`."""
    if isinstance(node, ast.Call):
        return _name_of(node.func)
    if isinstance(node, ast.Subscript):
        return _name_of(node.value)
    return node.id if isinstance(node, ast.Name) else ""


def _literal_values(alias: ast.expr | None) -> ast.Tuple | None:
    """Return the distinct values of a `Literal` of constants, or None for any other type."""
    if not (isinstance(alias, ast.Subscript) and _name_of(alias) == "Literal"):
        return None
    values = alias.slice.elts if isinstance(alias.slice, ast.Tuple) else [alias.slice]
    distinct = list({ast.dump(value): value for value in values}.values())
    return ast.Tuple(distinct) if all(isinstance(v, ast.Constant) for v in values) else None


def _unparse_on_same_lines(tree: ast.Module) -> str:
    """Write the tree out, with blank lines to put each statement where the source had it."""
    text = ast.unparse(tree)
    source_line = dict(zip(_statement_lines(ast.parse(text)), _statement_lines(tree), strict=True))
    lines: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if line:
            lines += [""] * (source_line.get(number, 0) - len(lines) - 1)
            lines.append(line)
    return "\n".join(lines) + "\n"


def _statement_lines(tree: ast.Module) -> Iterator[int]:
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            yield node.lineno
