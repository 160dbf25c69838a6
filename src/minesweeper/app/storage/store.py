"""Documents in the browser's storage, which may be full, blocked or hold something damaged."""

from collections.abc import Callable
from typing import TypeVar

from minesweeper.app.ports import Storage
from minesweeper.app.signals import Signal
from minesweeper.base.errors import InputError
from minesweeper.formats.documents import Fields, parse, read_document, write_document
from minesweeper.text.instruments import Stored, cannot_save, unreadable

T = TypeVar("T")

_QUARANTINE = "kept:"


class Store:
    """Keeps in memory what it cannot store, and quarantines what it cannot read."""

    def __init__(
        self, storage: Storage, date: Callable[[], int], warn: Callable[[str], None]
    ) -> None:
        self.date = date
        self.failing_changed: Signal[()] = Signal()
        self._storage = storage
        self._warn = warn
        self._unsaved: dict[str, str] = {}
        self._protected: set[str] = set()  # Unreadable, and there was no room to move them.

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    def names(self, prefix: str) -> list[str]:
        stored = [key for key in self._storage.names() if key not in self._protected]
        return sorted({key for key in stored + list(self._unsaved) if key.startswith(prefix)})

    def text(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        return None if key in self._protected else self._storage.get(key)

    def document(self, key: str, kind: str) -> Fields:
        """Read a document of this kind. Raises InputError unless a readable one is there."""
        text = self.text(key)
        if text is None:
            raise InputError("missing-part")
        return read_document(parse(text), kind)

    def load(self, kind: Stored, read: Callable[[Fields], T]) -> T | None:
        """Read the document that is stored under its kind's name, if it is there and sound."""
        if self.text(kind) is None:
            return None
        try:
            return read(self.document(kind, kind))
        except InputError as error:
            self.quarantine([kind], kind, error)
            return None

    def write(self, key: str, kind: str, fields: dict[str, object]) -> str:
        """Store a document and return its text. Earlier writes that failed go first."""
        text = write_document(kind, fields)
        was_failing = self.failing
        if was_failing or key in self._protected or not self._storage.set(key, text):
            self._unsaved.pop(key, None)
            self._unsaved[key] = text
            self._retry()
            if self.failing and not was_failing:
                self._warn(cannot_save())
            if self.failing != was_failing:
                self.failing_changed.emit()
        return text

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if key not in self._protected:
            self._storage.remove(key)

    def quarantine(self, keys: list[str], what: Stored, error: InputError) -> None:
        """Move unreadable values aside, or failing that protect them, and warn the player."""
        for key in keys:
            if self._storage.set(f"{_QUARANTINE}{self.date()}:{key}", self.text(key) or ""):
                self.remove(key)
            else:
                self._protected.add(key)
        self._warn(unreadable(what, error))

    def quarantined(self) -> list[list[str | None]]:
        """Return each key that was moved aside, with its text."""
        return [[key, self.text(key)] for key in self.names(_QUARANTINE)]

    def _retry(self) -> None:
        """Store the unsaved documents in order, and stop at the first that still fails."""
        for key in list(self._unsaved):
            if key not in self._protected:
                if not self._storage.set(key, self._unsaved[key]):
                    return
                del self._unsaved[key]
