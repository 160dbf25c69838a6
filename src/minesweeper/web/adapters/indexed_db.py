"""A connection to one IndexedDB database."""

from collections.abc import Callable
from typing import TypeVar

from browser import IDBDatabase, IDBRequest, IDBTransaction, window

from minesweeper.app.replies import Reply
from minesweeper.app.signals import Signal
from minesweeper.base.errors import InputError

T = TypeVar("T")


class Connection:
    """Carries out transactions in the order that they are asked for."""

    def __init__(self, name: str, tables: list[str]) -> None:
        self.erased: Signal[()] = Signal()  # It was taken away, or found missing and made anew.
        self._name = name
        self._tables = tables
        self._database: IDBDatabase | None = None
        self._waiting: list[Callable[[], None]] = []

    def transact(self, mode: str, work: Callable[[IDBTransaction], Callable[[], T]]) -> Reply[T]:
        """Run `work` in a transaction, connecting first if need be.

        `work` makes the requests, and returns a function that reads the answer once they are done.
        """
        reply: Reply[T] = Reply()

        def fail(_: object = None) -> None:
            reply.fail(InputError("no-database"))

        def begin() -> None:
            if self._database is None:
                return fail()
            try:
                transaction = self._database.transaction(self._tables, mode)
                answer = work(transaction)
            except Exception:  # The browser's errors have no Python classes of their own.
                self._disconnect()
                return fail()
            transaction.addEventListener("complete", lambda _: reply.give(answer()))
            return transaction.addEventListener("abort", fail)

        if self._database is not None:
            begin()
        else:
            self._waiting.append(begin)
            if len(self._waiting) == 1:
                self._connect()
        return reply

    def _connect(self) -> None:
        try:
            request = window.indexedDB.open(self._name, 1)
        except Exception:
            self._connected(None)
            return
        request.addEventListener("upgradeneeded", lambda _: self._create(request))
        request.addEventListener("success", lambda _: self._connected(request.result))
        request.addEventListener("error", lambda _: self._connected(None))

    def _create(self, request: IDBRequest[IDBDatabase]) -> None:
        for table in self._tables:
            request.result.createObjectStore(table)
        request.addEventListener("success", lambda _: self.erased.emit())

    def _connected(self, database: IDBDatabase | None) -> None:
        """Begin the transactions that were waiting. With no database, each of them fails."""
        self._database = database
        if database is not None:
            database.addEventListener("versionchange", lambda _: self._let_go())
            database.addEventListener("close", lambda _: self._let_go())
        waiting, self._waiting = self._waiting, []
        for begin in waiting:
            begin()

    def _let_go(self) -> None:
        """Make way for whoever is deleting or replacing the database."""
        self._disconnect()
        self.erased.emit()

    def _disconnect(self) -> None:
        if self._database is not None:
            self._database.close()
            self._database = None
