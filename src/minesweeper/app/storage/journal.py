"""Makes quick storage outlast a crash.

Chromium writes `localStorage` to disk up to a minute late. So what changes there also goes into a
journal, which is on the disk at once. Storage holds the number of the last entry that it includes,
and a start replays any later ones.
"""

from collections.abc import Callable

from minesweeper.app.ports import Clock, JournalFile, Ports, Storage
from minesweeper.app.replies import Reply
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.base.untrusted import whole_number
from minesweeper.formats.documents import parse, read_document, write_document

_NUMBER_KEY = "journal"
_GATHER_MS = 250  # Changes that come closer together than this share an entry.
_ENTRIES_KEPT = 1000  # That is over four minutes of the fastest play.
_PATIENCE_MS = 3000  # Then the game goes on without the journal.


def recover(ports: Ports, done: Callable[[], None]) -> None:
    """Put back into storage whatever a crash has lost of it, and then call `done`."""
    storage = ports.storage

    def replay(entries: list[str] | None) -> None:
        timer.clear()
        if entries is None:  # Skip them all, or a later start would replay them over newer play.
            storage.set(_NUMBER_KEY, str(_number_in(storage) + _ENTRIES_KEPT))
        included = _number_in(storage)  # Another tab may have written more during the wait.
        for entry in entries or []:
            _replay(entry, included, storage)
        done()

    reply = ports.journal_file.read_after(_number_in(storage))
    timer = ports.clock.timer(lambda: reply.fail(InputError("no-database")))
    timer.set(_PATIENCE_MS)
    reply.then(replay)


class JournaledStorage:
    """Is a `Storage` whose changes are also written to the journal."""

    def __init__(self, storage: Storage, file: JournalFile, clock: Clock) -> None:
        self.get = storage.get
        self.names = storage.names
        self._storage = storage
        self._file = file
        self._clock = clock
        self._timer = clock.timer(self.flush)
        self._changed: set[str] = set()
        self._number = _number_in(storage)
        self._last_append: Reply[None] | None = None

    def set(self, key: str, text: str) -> bool:
        is_stored = self._storage.set(key, text)
        if is_stored:
            self._note_change(key)
        return is_stored

    def remove(self, key: str) -> None:
        self._storage.remove(key)
        self._note_change(key)

    def flush(self) -> None:
        """Write the changes so far as one entry."""
        stored_number = _number_in(self._storage)  # Other tabs count it up too.
        was_cleared = stored_number < self._number  # On purpose, which no start must undo.
        if not (self._changed or was_cleared):
            return
        number = max(stored_number, self._number) + 1
        if self._storage.set(_NUMBER_KEY, str(number)):
            changes = {key: self.get(key) for key in sorted(self._changed)}
            entry = write_document("journal", {"number": number, "changes": changes})
            self._last_append = self._file.append(number, entry, number - _ENTRIES_KEPT)
            self._number = number
        self._changed = set()

    def wait_until_on_disk(self) -> Task[None]:
        """Wait until the changes so far would outlast a crash, or the journal fails or hangs."""
        self.flush()
        if self._last_append is None:
            return
        append = self._last_append
        timer = self._clock.timer(lambda: append.fail(InputError("no-database")))
        timer.set(_PATIENCE_MS)
        append.then(lambda _: timer.clear())
        try:
            yield from append.wait()
        except InputError:
            return

    def _note_change(self, key: str) -> None:
        if not self._changed:
            self._timer.set(_GATHER_MS)
        self._changed.add(key)


def _number_in(storage: Storage) -> int:
    return whole_number(storage.get(_NUMBER_KEY) or "") or 0


def _replay(entry: str, included: int, storage: Storage) -> None:
    """Make an entry's changes again, unless it is damaged or storage includes its number."""
    try:
        document = read_document(parse(entry), "journal")
        number, changes = document.count("number"), document.take("changes", dict)
    except InputError:
        return
    if number > included:
        for key, text in changes.items():
            if isinstance(text, str):
                storage.set(key, text)
            else:
                storage.remove(key)
        storage.set(_NUMBER_KEY, str(number))
