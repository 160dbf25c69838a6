"""Our own JSON documents, each of which names its format and version."""

import json
from collections.abc import Iterable
from typing import TypeVar

from minesweeper.base.errors import InputError
from minesweeper.base.untrusted import MAX_NUMBER

T = TypeVar("T")

MAX_DEPTH = 50  # Of lists and objects within each other, the outermost counted.
LAST_DATE = 10**14  # In milliseconds since 1970.
VERSION = 1  # Of every document. To raise it, teach `read_document` to migrate the older ones.


class Fields:
    """A JSON object from outside, whose fields are checked as they are taken."""

    def __init__(self, value: object) -> None:
        if not isinstance(value, dict):
            raise InputError("not-an-object")
        self.values: dict[str, object] = value

    def take(self, name: str, kind: type[T]) -> T:
        value = self.values.get(name)
        if not isinstance(value, kind):
            raise damaged(name)
        return value

    def count(self, name: str) -> int:
        """Take a field that must be a whole number, and not negative."""
        value = self.values.get(name)
        if type(value) is not int or not 0 <= value <= MAX_NUMBER:
            raise damaged(name)
        return value

    def choice(self, name: str, allowed: Iterable[T]) -> T:
        for option in allowed:
            if option == self.values.get(name):
                return option
        raise damaged(name)


def damaged(name: str) -> InputError:
    return InputError("bad-field", name=name)


def parse(text: str) -> Fields:
    """Parse JSON that we stored ourselves. A file goes through `long_json` instead."""
    try:
        return Fields(json.loads(text))
    except RecursionError:
        raise InputError("too-deep", most=MAX_DEPTH) from None
    except ValueError:
        raise InputError("not-json") from None


def read_document(fields: Fields, kind: str) -> Fields:
    """Check that a document is of this kind and of a version that we know, and return it."""
    if fields.values.get("format") != f"minesweeper-{kind}":
        raise InputError("other-document", expected=f"minesweeper-{kind}")
    version = fields.count("version")
    if version > VERSION:
        raise InputError("newer-version", version=version, newest=VERSION)
    if version == 0:
        raise damaged("version")
    return fields


def write_document(kind: str, fields: dict[str, object]) -> str:
    document = {"format": f"minesweeper-{kind}", "version": VERSION, **fields}
    return json.dumps(document, separators=(",", ":"))
