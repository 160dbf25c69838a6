"""The part of quickjs-ng that the build uses."""

from typing import Any

class Object:
    def __call__(self, *arguments: object) -> object: ...

class Context:
    def set_max_stack_size(self, size: int) -> None: ...
    def eval(self, code: str) -> Any: ...
