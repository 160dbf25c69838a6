"""One thing that a player does."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

MoveKind: TypeAlias = Literal["reveal", "flag", "chord", "validate"]
# What a fair game did about a guess: it moved the mines away from it, moved one under it, or left
# them as they lay because the position was too hard to count.
RulingKind: TypeAlias = Literal["spared", "punished", "uncounted"]


@dataclass(frozen=True)
class Move:
    ms: int  # On the game's clock, which starts at the first reveal.
    kind: MoveKind
    cell: int  # 0 for Validate, which has none.


@dataclass(frozen=True)
class Ruling:
    index: int  # Of the move.
    kind: RulingKind
