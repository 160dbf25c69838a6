"""Syntax trees for Brython, whose own parser takes most of a first visit. `launch.js` reads them.

A node is [kind, *fields], where kind indexes the table of kinds. A constant is {"c": value}.
"""

import ast
import json

_SAFE_INTEGER = 2**53


class Trees:
    def __init__(self) -> None:
        self.kinds: list[list[str]] = []  # Each kind's name, then the names of its fields.

    def encode(self, node: object) -> object:
        if isinstance(node, list):
            return [self.encode(item) for item in node]
        if isinstance(node, ast.Constant):
            return _constant(node.value)
        if not isinstance(node, ast.AST):
            return node
        fields = [name for name in node._fields if name not in ("type_comment", "type_ignores")]
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            fields.insert(0, "lineno")  # What is inside them takes the same line.
        kind = [type(node).__name__, *fields]
        if kind not in self.kinds:
            self.kinds.append(kind)
        return [self.kinds.index(kind), *(self.encode(getattr(node, f)) for f in fields)]


def _constant(value: object) -> dict[str, object]:
    if isinstance(value, str):  # Brython puts the text between single quotes as it stands.
        return {"c": json.dumps(value)[1:-1].replace("'", "\\'")}
    if isinstance(value, float):
        return {"float": value}
    if isinstance(value, int) and value >= _SAFE_INTEGER:
        return {"big": str(value)}
    if isinstance(value, bytes):
        return {"bytes": list(value)}
    return {"c": value}
