"""Documents in the browser's storage, which may be full, blocked or hold something damaged."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol, TypeVar

from minesweeper.base.errors import InputError
from minesweeper.formats.documents import Fields, parse, read_document, write_document
from minesweeper.text.refusals import explain

T = TypeVar("T")


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> bool: ...  # False if it could not be stored.
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


KEPT = "kept:"


class Store:
    """What cannot be stored stays in memory. What cannot be read is kept aside, never lost."""

    def __init__(
        self, storage: Storage, date: Callable[[], int], warn: Callable[[str], None]
    ) -> None:
        self.date = date
        self._storage = storage
        self._warn = warn
        self._unsaved: dict[str, str] = {}
        self._protected: set[str] = set()  # Unreadable, and there was no room to move them.

    @property
    def failing(self) -> bool:
        return len(self._unsaved) > 0

    def names(self, prefix: str) -> list[str]:
        stored = [key for key in self._storage.names() if key not in self._protected]
        return sorted({key for key in stored + list(self._unsaved) if key.startswith(prefix)})

    def text(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        return None if key in self._protected else self._storage.get(key)

    def document(self, key: str, kind: str) -> Fields:
        """Raises InputError unless a readable document is there."""
        text = self.text(key)
        if text is None:
            raise InputError("missing-part")
        return read_document(parse(text), kind)

    def load(self, kind: str, decode: Callable[[Fields], T]) -> T | None:
        """The document that is stored under the name of its kind, if it is there and sound."""
        if self.text(kind) is None:
            return None
        try:
            return decode(self.document(kind, kind))
        except InputError as error:
            self.keep_aside([kind], f"The stored {kind}", error)
            return None

    def write(self, key: str, kind: str, fields: dict[str, object]) -> str:
        """Returns the text. Earlier writes that failed go first, so that order is kept."""
        was_failing = self.failing
        self._unsaved.pop(key, None)
        text = self._unsaved[key] = write_document(kind, fields)
        for waiting in list(self._unsaved):
            if waiting not in self._protected:
                if not self._storage.set(waiting, self._unsaved[waiting]):
                    break
                del self._unsaved[waiting]
        if self.failing and not was_failing:
            self._warn("Cannot save: the browser's storage is full or blocked. You can play on.")
        return text

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if key not in self._protected:
            self._storage.remove(key)

    def keep_aside(self, keys: list[str], what: str, error: InputError) -> None:
        for key in keys:
            if self._storage.set(f"{KEPT}{self.date()}:{key}", self.text(key) or ""):
                self.remove(key)
            else:
                self._protected.add(key)
        self._warn(f"{what} could not be read, and was kept aside (see Menu). {explain(error)}")
