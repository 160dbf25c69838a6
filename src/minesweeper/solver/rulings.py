"""What a fair game asks of `fairness`, and the answer. They load before the solver does."""

from dataclasses import dataclass

from minesweeper.rules.layout import Layout
from minesweeper.rules.move import RulingKind
from minesweeper.rules.position import Position


@dataclass(frozen=True)
class Reveal:
    """A reveal or a chord that is about to be played."""

    position: Position
    layout: Layout
    targets: list[int]
    seen: Position | None = None  # What the player saw, if another move has been played since.


@dataclass(frozen=True)
class Decision:
    """What a fair game does before a move is played."""

    layout: Layout  # To play it on.
    ruling: RulingKind | None = None
    is_called_off: bool = False  # The move is not to be played at all.
