"""One thing that a player does."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

MoveKind: TypeAlias = Literal["reveal", "flag", "chord", "validate"]


@dataclass(frozen=True)
class Move:
    ms: int  # On the game's clock, which starts at the first reveal.
    kind: MoveKind
    cell: int  # 0 for Validate, which has none.
