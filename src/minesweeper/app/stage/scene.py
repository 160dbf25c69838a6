"""What the board can show: the match in play, a review, a position, a puzzle or a lesson."""

from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from minesweeper.rules.game import State, VisibleGame
from minesweeper.rules.move import MoveKind
from minesweeper.text.cells import CellLook

SceneName: TypeAlias = Literal["play", "review", "position", "puzzle", "lesson"]

# The buttons that depend on the scene, by their ids.
Control: TypeAlias = Literal[
    "cheat",
    "validate",
    "leave",
    "undo",
    "take-back",  # Undo, on the card of a game that Validate lost.
    "redo",
    "pause",
    "hint",
    "odds",
    "review",
    "save",
    "try-again",
    "flag-mode",
    "again",
    "share",
]
MENU_CONTROLS: tuple[Control, ...] = ("again", "share")  # In view in every scene.


@dataclass(frozen=True)
class Status:
    """What the instruments around the board show."""

    state: State | Literal["paused"]
    elapsed_ms: int
    enabled: list[Control]
    tags: list[str]
    looks_done: bool = False  # As far as the player can see, Validate would win.


class Scene(Protocol):
    name: SceneName
    controls: tuple[Control, ...]  # In view while this scene is.

    @property
    def game(self) -> VisibleGame: ...

    def looks(self, cells: list[int]) -> list[CellLook]:
        """Many cells to a call, because calls are dear in Brython."""

    def status(self) -> Status: ...

    def last_played(self) -> int | None:
        """The cell of the latest move."""

    def takes_moves(self) -> bool: ...

    def move(self, kind: MoveKind, cell: int, /) -> None:
        """The player asked for a move."""

    def mark_assisted(self) -> None:
        """The player is about to see a hint or the odds."""
