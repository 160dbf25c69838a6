"""What is left to do for a dataclass after `site/erasure.py` has written its `__init__`."""

from typing import Any


class FrozenInstanceError(AttributeError):
    pass


class _Dataclass:
    __match_args__: tuple[str, ...]  # The names of the fields.

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return _values(self) == _values(other)

    def __repr__(self) -> str:
        fields = [f"{name}={getattr(self, name)!r}" for name in self.__match_args__]
        return f"{type(self).__qualname__}({', '.join(fields)})"


class _FrozenDataclass(_Dataclass):
    def __hash__(self) -> int:
        return hash(tuple(_values(self)))

    def __setattr__(self, name: str, value: object) -> None:
        _refuse_change(self, name)
        object.__setattr__(self, name, value)

    def __delattr__(self, name: str) -> None:
        _refuse_change(self, name)
        object.__delattr__(self, name)


def dataclass(*, frozen: bool = False) -> type:
    """Return the base class that the build puts in place of the decorator."""
    return _FrozenDataclass if frozen else _Dataclass


def replace(value: object, /, **changes: object) -> object:
    if not isinstance(value, _Dataclass):
        raise TypeError("replace() should be called on dataclass instances")
    return type(value)(**{name: getattr(value, name) for name in value.__match_args__} | changes)


def _values(value: Any) -> list[object]:
    return [getattr(value, name) for name in value.__match_args__]


def _refuse_change(value: _Dataclass, name: str) -> None:
    """Raise an error, unless a plain subclass is changing an attribute of its own."""
    if name in value.__match_args__ or "__match_args__" in type(value).__dict__:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")
