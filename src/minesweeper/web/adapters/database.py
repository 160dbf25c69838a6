"""IndexedDB, as tables of texts."""

from collections.abc import Callable
from typing import get_args

from browser import IDBRequest, IDBTransaction, window

from minesweeper.app.ports import Change, Table
from minesweeper.app.replies import Reply
from minesweeper.web.adapters.indexed_db import Connection

_TABLES: list[Table] = list(get_args(Table))


class BrowserDatabase:
    """Carries out requests in the order that they are made."""

    def __init__(self) -> None:
        self._connection = Connection("minesweeper-history", list(_TABLES))
        self.erased = self._connection.erased

    def read_all(self, table: Table) -> Reply[list[str]]:
        def work(transaction: IDBTransaction) -> Callable[[], list[str]]:
            request = transaction.objectStore(table).getAll()
            return lambda: list(request.result)

        return self._connection.transact("readonly", work)

    def read(self, table: Table, keys: list[str]) -> Reply[list[str | None]]:
        def work(transaction: IDBTransaction) -> Callable[[], list[str | None]]:
            store = transaction.objectStore(table)
            requests = [store.get(key) for key in keys]
            return lambda: [_text_from(request) for request in requests]

        return self._connection.transact("readonly", work)

    def write(self, changes: list[Change]) -> Reply[None]:
        def work(transaction: IDBTransaction) -> Callable[[], None]:
            stores = {table: transaction.objectStore(table) for table in _TABLES}
            for change in changes:
                if change.text is None:
                    stores[change.table].delete(change.key)
                else:
                    stores[change.table].put(change.text, change.key)
            return lambda: None

        return self._connection.transact("readwrite", work)

    def ask_to_persist(self) -> Reply[bool]:
        reply: Reply[bool] = Reply()
        navigator = window.navigator
        if hasattr(navigator, "storage") and hasattr(navigator.storage, "persist"):
            navigator.storage.persist().then(reply.give, lambda _: reply.give(False))
        else:  # Only secure pages can ask.
            reply.give(False)
        return reply


def _text_from(request: IDBRequest[object]) -> str | None:
    result = request.result
    return result if isinstance(result, str) else None
