"""A game as it is kept, in quick storage and in the history alike."""

from dataclasses import dataclass, replace

from minesweeper.formats.origin import Origin, origin_of
from minesweeper.formats.save import Save
from minesweeper.rules.recording import Point, Recording


@dataclass(frozen=True)
class GameRecord:
    id: str
    save: Save  # Where play goes on from.
    address: str = ""  # The link that it belongs to, if any.
    paused: bool = False
    undone_ending: Save | None = None  # The game as it first ended, if Undo took that back.
    pointer: tuple[Point, ...] = ()  # The way that an imported replay's pointer took.

    @property
    def origin(self) -> Origin:
        return origin_of(self.id, self.address)

    @property
    def as_counted(self) -> Save:
        """Return the game up to its first ending, which is what is listed and judged."""
        return self.undone_ending or self.save

    def recording(self) -> Recording:
        return replace(self.as_counted.recording(), pointer=self.pointer)
