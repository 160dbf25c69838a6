"""The journal's entries, in an IndexedDB database of their own."""

from collections.abc import Callable

from browser import IDBTransaction, window

from minesweeper.app.replies import Reply
from minesweeper.web.adapters.indexed_db import Connection

_TABLE = "entries"


class BrowserJournalFile:
    """Keeps each entry under its number and this page's, so that no tab overwrites another's."""

    def __init__(self, page_number: int) -> None:
        self._page_number = page_number
        self._connection = Connection("minesweeper-journal", [_TABLE])

    def read_after(self, number: int) -> Reply[list[str]]:
        def work(transaction: IDBTransaction) -> Callable[[], list[str]]:
            later = window.IDBKeyRange.lowerBound([number + 1])
            request = transaction.objectStore(_TABLE).getAll(later)
            return lambda: list(request.result)

        return self._connection.transact("readonly", work)

    def append(self, number: int, text: str, drop_up_to: int) -> Reply[None]:
        def work(transaction: IDBTransaction) -> Callable[[], None]:
            entries = transaction.objectStore(_TABLE)
            entries.put(text, [number, self._page_number])
            entries.delete(window.IDBKeyRange.upperBound([drop_up_to + 1]))
            return lambda: None

        return self._connection.transact("readwrite", work)
