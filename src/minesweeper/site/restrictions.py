"""Refuses, with file and line, the Python that the page would not run as CPython does."""

import ast
import functools
import itertools
import re
import symtable
from collections.abc import Iterator

from minesweeper.site.slimming import RESERVED

_FROM_BRYTHON = {"browser": {"document", "window"}, "javascript": {"JSON"}}
# What may follow the first argument of a stand-in's function.
_STAND_IN_ARGUMENTS = {
    "codecs.decode": r"'(utf-8|utf-16le|utf-16be|cp1252|gbk)'(, '(strict|replace)')?",
    "dataclasses.dataclass": r"(frozen=(True|False))?",
    "hashlib.sha1": "",
    "json.dumps": r"separators=\(',', ':'\)",
    "json.loads": "",
}
_ENCODINGS = ("'utf-8'", "'latin-1'", "'ascii'")  # For Brython's own `encode` and `decode`.
_MISSING_BUILTINS = {"__import__", "compile", "eval", "exec", "input", "locals", "open"}
_MISSING_ATTRIBUTES = {"__annotations__", "__dataclass_fields__", "__doc__", "hexdigest"}
# These are done with a function or a generator by the time that they return.
_CONSUMERS = {"all", "any", "join", "list", "max", "min", "next", "set", "sorted", "sum", "tuple"}
_YIELDS = (ast.Yield, ast.YieldFrom)

_Findings = Iterator[tuple[ast.AST, str]]


def unsupported(what: str, filename: str, node: ast.AST) -> SyntaxError:
    return SyntaxError(f"The page cannot run {what}", (filename, vars(node)["lineno"], 1, None))


def check_module(source: str, filename: str, sources: dict[str, str]) -> None:
    """Raise SyntaxError unless the page can run this erased source beside the other `sources`."""
    tree = ast.parse(source, filename)
    symtable.symtable(source, filename, "exec")  # A `nonlocal` may have lost its annotation.
    if filename.endswith("__init__.py"):
        for statement in tree.body:
            if not ast.unparse(statement).startswith("__all__ = "):
                raise unsupported("code in an __init__.py", filename, statement)
    for number, line in enumerate(source.split("\n"), 1):
        if found := RESERVED.search(line):
            raise unsupported(f"the reserved text {found[0]}", filename, ast.Pass(lineno=number))
    nodes = list(ast.walk(tree))
    checks = (
        _faulty_statements(nodes),
        _missing_features(nodes),
        _late_closures(nodes),
        _faulty_imports(tree, nodes, sources),
    )
    for node, what in itertools.chain(*checks):
        raise unsupported(what, filename, node)


def _faulty_statements(nodes: list[ast.AST]) -> _Findings:
    for node in nodes:
        match node:
            case ast.AsyncFunctionDef():
                yield node, "async def"
            case ast.TryStar():
                yield node, "except*"
            case ast.With() if _contains(node, _YIELDS):
                yield node, "yield inside with"
            case ast.Try(body=body, orelse=[_, *_]) if any(_contains(s, _YIELDS) for s in body):
                yield node, "else after a try that yields"
            case ast.ExceptHandler() if _contains(node, (ast.Try, *_YIELDS)):
                for inner in ast.walk(node):
                    if isinstance(inner, ast.Raise) and inner.exc is None:
                        yield inner, "a bare raise in a handler that has a try or a yield"


def _missing_features(nodes: list[ast.AST]) -> _Findings:
    """Find uses of the builtins, attributes and encodings that the page does not have."""
    own_names = {n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
    own_names |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    for node in nodes:
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name) if name in _MISSING_ATTRIBUTES:
                yield node, name
            case ast.Name(id=name) if name in _MISSING_BUILTINS - own_names:
                yield node, f"{name}()"
            case ast.Call(func=ast.Name(id="round")) if _arguments(node, start=1):
                yield node, "round() to a number of digits"
            case ast.Call(func=ast.Attribute(attr="encode" | "decode" as name)):
                given = _arguments(node, start=0)
                if given.startswith(("'", "encoding=", "errors=")) and given not in _ENCODINGS:
                    yield node, f"{name}({given})"


def _late_closures(nodes: list[ast.AST]) -> _Findings:
    """Find closures that may read a comprehension's variable after Brython has deleted it."""
    for node in nodes:
        if isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp):
            variables = {name for loop in node.generators for name in names_in(loop.target)}
            for inner in ast.walk(node):
                if isinstance(inner, ast.Lambda | ast.GeneratorExp):
                    read = names_in(inner.body if isinstance(inner, ast.Lambda) else inner)
                    if read & variables and not _is_consumed(inner, node):
                        yield inner, "a lambda or generator that keeps a comprehension's variable"


def _is_consumed(closure: ast.AST, within: ast.AST) -> bool:
    """Tell whether the closure is passed to a call, like `sum`, that uses it up at once."""
    return any(
        closure in [*call.args, *(keyword.value for keyword in call.keywords)]
        for call in ast.walk(within)
        if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] in _CONSUMERS
    )


def _faulty_imports(tree: ast.Module, nodes: list[ast.AST], sources: dict[str, str]) -> _Findings:
    """Find imports that the page cannot make, and wrong uses of what is imported."""
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    imported: dict[str, str] = {}  # The full dotted name behind each imported name.
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            origin = f"{'.' * node.level}{node.module}." if isinstance(node, ast.ImportFrom) else ""
            if node not in tree.body and not any(node in ast.walk(f) for f in functions):
                yield node, "an import in a block outside a function"
            for alias in node.names:
                name = imported[alias.asname or alias.name] = origin + alias.name
                if not _exists(name, sources):
                    yield node, f"{name}, which it does not have"
                if "." in alias.name or name in ("dataclasses", "typing"):
                    yield node, f"import {name}: use from ... import"
                if alias.asname and origin in ("dataclasses.", "typing."):
                    yield node, f"{name} under another name"
    yield from _misused_imports(nodes, imported, sources)
    yield from _side_effects(tree, imported)


def _misused_imports(
    nodes: list[ast.AST], imported: dict[str, str], sources: dict[str, str]
) -> _Findings:
    """Find uses of a member that a module lacks, and calls that a stand-in cannot serve."""

    def full_name(node: ast.AST) -> str:
        """Return the dotted name of the imported thing that the node refers to, or else ""."""
        if isinstance(node, ast.Attribute) and full_name(node.value) in sources:
            return f"{full_name(node.value)}.{node.attr}"
        return imported.get(node.id, "") if isinstance(node, ast.Name) else ""

    calls = {node.func: node for node in nodes if isinstance(node, ast.Call)}
    for node in nodes:
        name = full_name(node)
        if name and not _exists(name, sources):
            yield node, f"{name}, which it does not have"
        if name in _STAND_IN_ARGUMENTS:
            given = _arguments(calls[node], start=1) if node in calls else "no call"
            if not re.fullmatch(_STAND_IN_ARGUMENTS[name], given):
                yield node, f"{name} with {given or 'these defaults'}"


def _side_effects(tree: ast.Module, imported: dict[str, str]) -> _Findings:
    """Find top-level statements that call, or assign to, something imported.

    Their effect would be lost if this module were imported only for its types, and never ran.
    """
    for statement in tree.body:
        changed = [statement.value] if isinstance(statement, ast.Expr) else []
        changed += getattr(statement, "targets", [])
        if any(re.split(r"\W", ast.unparse(part))[0] in imported for part in changed):
            yield statement, "a module that changes another as it loads"


def _exists(name: str, sources: dict[str, str]) -> bool:
    """Tell whether the page has a module, or a member of one, by this dotted name."""
    module, _, member = name.rpartition(".")
    if name in sources or member in _FROM_BRYTHON.get(module, ()):
        return True
    return member in _top_level_names(sources.get(module, ""))


@functools.cache
def _top_level_names(source: str) -> set[str]:
    symbols = symtable.symtable(source, "", "exec").get_symbols()
    return {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}


def _arguments(call: ast.Call, start: int) -> str:
    """Write out a call's positional arguments from `start` on, and its keyword arguments."""
    return ", ".join(map(ast.unparse, [*call.args[start:], *call.keywords]))


def _contains(node: ast.AST, kinds: tuple[type[ast.AST], ...]) -> bool:
    return any(isinstance(inner, kinds) for inner in ast.walk(node))


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
