"""What is left to do for a dataclass after `site/erasure.py` has written its `__init__`.

Frozen ones are not guarded here: mypy and the tests under CPython have done that.
"""

from typing import Any, ClassVar


class Dataclass:
    _fields: ClassVar[list[str]]

    def __init_subclass__(cls, fields: str) -> None:
        cls._fields = fields.split()

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and _values(self) == _values(other)

    def __hash__(self) -> int:
        return hash(tuple(_values(self)))

    def __repr__(self) -> str:
        fields = [f"{name}={getattr(self, name)!r}" for name in self._fields]
        return f"{type(self).__name__}({', '.join(fields)})"


def replace(value: Dataclass, **changes: object) -> Dataclass:
    return type(value)(**{name: getattr(value, name) for name in value._fields} | changes)


def _values(value: Any) -> list[object]:
    return [getattr(value, name) for name in value._fields]
