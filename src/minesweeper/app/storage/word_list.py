"""Words that all tabs can look up at once, such as the ids of games. The oldest are forgotten."""

from typing import Literal

from minesweeper.app.storage.store import Store

_LONGEST = 24_000  # Characters, which is over a thousand words.


class WordList:
    def __init__(self, store: Store, kind: Literal["counted", "exposed"]) -> None:
        self._store = store
        self._kind: Literal["counted", "exposed"] = kind

    def is_empty(self) -> bool:
        return self._store.text(self._kind) is None

    def has(self, word: str) -> bool:
        return f" {word} " in self._read()

    def add(self, word: str) -> None:
        if not self.has(word):
            self._write(f"{self._read()}{word} "[-_LONGEST:])

    def remove(self, word: str) -> None:
        if self.has(word):
            self._write(self._read().replace(f" {word} ", " "))

    def _read(self) -> str:
        return self._store.load(self._kind, lambda fields: fields.take("words", str)) or " "

    def _write(self, words: str) -> None:
        self._store.write(self._kind, self._kind, {"words": words})
