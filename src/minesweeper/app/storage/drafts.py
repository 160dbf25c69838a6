"""Keeps what is in the editor: for this tab's next reload, and for the next visit in any tab."""

from minesweeper.app.ports import Storage
from minesweeper.app.storage.store import Store
from minesweeper.base.errors import InputError
from minesweeper.formats.documents import parse, read_document
from minesweeper.formats.excerpts import Draft, read_draft, write_draft

_KEY = "draft"


class DraftStore:
    def __init__(self, store: Store, tab_storage: Storage) -> None:
        self._store = store
        self._tab_storage = tab_storage

    def load(self) -> Draft | None:
        try:
            return read_draft(read_document(parse(self._tab_storage.get(_KEY) or ""), _KEY))
        except InputError:  # This tab has none of its own.
            return self._store.load("draft", read_draft)

    def save(self, draft: Draft) -> None:
        if not self._tab_storage.set(_KEY, self._store.write(_KEY, _KEY, write_draft(draft))):
            self._tab_storage.remove(_KEY)
