"""IndexedDB, as tables of texts."""

from collections.abc import Callable
from typing import TypeVar, get_args

from browser import IDBDatabase, IDBRequest, IDBTransaction, window

from minesweeper.app.ports import Change, Table
from minesweeper.app.replies import Reply
from minesweeper.base.errors import InputError

T = TypeVar("T")

_NAME = "minesweeper-history"
_TABLES: list[Table] = list(get_args(Table))


class BrowserDatabase:
    """Carries out requests in the order that they are made."""

    def __init__(self) -> None:
        self._connection: IDBDatabase | None = None
        self._waiting: list[Callable[[], None]] = []
        self._asked_to_persist = False

    def read_all(self, table: Table) -> Reply[list[str]]:
        def work(transaction: IDBTransaction) -> Callable[[], list[str]]:
            request = transaction.objectStore(table).getAll()
            return lambda: list(request.result)

        return self._transact("readonly", work)

    def read(self, table: Table, keys: list[str]) -> Reply[list[str | None]]:
        def work(transaction: IDBTransaction) -> Callable[[], list[str | None]]:
            store = transaction.objectStore(table)
            requests = [store.get(key) for key in keys]
            return lambda: [_text_from(request) for request in requests]

        return self._transact("readonly", work)

    def write(self, changes: list[Change]) -> Reply[None]:
        def work(transaction: IDBTransaction) -> Callable[[], None]:
            stores = {table: transaction.objectStore(table) for table in _TABLES}
            for change in changes:
                if change.text is None:
                    stores[change.table].delete(change.key)
                else:
                    stores[change.table].put(change.text, change.key)
            return self._ask_to_persist

        return self._transact("readwrite", work)

    def _transact(self, mode: str, work: Callable[[IDBTransaction], Callable[[], T]]) -> Reply[T]:
        """Run `work` in a transaction, connecting first if need be.

        `work` makes the requests, and returns a function that reads the answer once they are done.
        """
        reply: Reply[T] = Reply()

        def fail(_: object = None) -> None:
            reply.fail(InputError("no-database"))

        def begin() -> None:
            if self._connection is None:
                return fail()
            try:
                transaction = self._connection.transaction(_TABLES, mode)
                answer = work(transaction)
            except Exception:  # The browser's errors have no Python classes of their own.
                self._disconnect()
                return fail()
            transaction.addEventListener("complete", lambda _: reply.give(answer()))
            return transaction.addEventListener("abort", fail)

        if self._connection is not None:
            begin()
        else:
            self._waiting.append(begin)
            if len(self._waiting) == 1:
                self._connect()
        return reply

    def _connect(self) -> None:
        try:
            request = window.indexedDB.open(_NAME, 1)
        except Exception:
            self._connected(None)
            return
        request.addEventListener("upgradeneeded", lambda _: _create_tables(request.result))
        request.addEventListener("success", lambda _: self._connected(request.result))
        request.addEventListener("error", lambda _: self._connected(None))

    def _connected(self, connection: IDBDatabase | None) -> None:
        """Begin the transactions that were waiting. With no connection, each of them fails."""
        self._connection = connection
        if connection is not None:  # Otherwise this tab would hold up a newer release.
            connection.addEventListener("versionchange", lambda _: self._disconnect())
        waiting, self._waiting = self._waiting, []
        for begin in waiting:
            begin()

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _ask_to_persist(self) -> None:
        """Ask the browser not to clear the site when the disk runs low. Only secure pages can."""
        navigator = window.navigator
        if not self._asked_to_persist and hasattr(navigator, "storage"):
            self._asked_to_persist = True
            if hasattr(navigator.storage, "persist"):
                navigator.storage.persist().then(lambda _: None, lambda _: None)


def _create_tables(connection: IDBDatabase) -> None:
    for table in _TABLES:
        connection.createObjectStore(table)


def _text_from(request: IDBRequest[object]) -> str | None:
    result = request.result
    return result if isinstance(result, str) else None
