"""A game as storage holds it."""

from dataclasses import dataclass

from minesweeper.formats.save import Save


@dataclass(frozen=True)
class StoredGame:
    id: str
    save: Save
    address: str
    paused: bool = False
