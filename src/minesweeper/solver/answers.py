"""What the solver answers with."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Cells: TypeAlias = tuple[int, ...]
Pattern: TypeAlias = Literal["1-1", "1-2", "1-2-1", "1-2-2-1"]
Rule: TypeAlias = Literal[
    # One clue.
    "only-mines-left",  # It has no more hidden cells than its number: they are mines.
    "satisfied",  # The known `mines` are all that it has: the cell is safe.
    # Two clues. The first has so few cells of its `own` that it pushes mines into those `shared`
    # with the second, which can hold no more.
    "pair-mines",  # The first one's own cells are mines.
    "pair-safe",  # Another cell of the second is safe.
    "many-mines",  # Stands for more steps of those kinds than are worth showing.
    # A group of clues. Within a supposition, `mines` and `safe` include what is supposed.
    "suppose",  # That the cell is a mine.
    "then-mines",
    "then-safe",
    "try-mine",  # Nothing is forced, so one more cell is supposed to be a mine,
    "try-safe",  # and after that has failed, to be safe.
    "too-many",  # The clue cannot hold.
    "too-few",
    "refuted",  # So the cell is safe.
    "every-way",  # Stands for a supposition too long to follow.
    # The mine total. With a mine in the cell, the `shared` cells would hold a wrong number.
    "count",  # The known `mines` are taken off the total.
    "none-left",  # They are the whole total.
    "count-over",  # The shared cells would hold at least `bound` mines,
    "count-under",  # or at most `bound`,
    "count-missed",  # or any number but `bound`.
]


@dataclass(frozen=True)
class Step:
    """By its `rule`, these `clues` say something of these `cells`."""

    rule: Rule
    clues: Cells
    cells: Cells
    mines: Cells = ()
    safe: Cells = ()
    shared: Cells = ()
    own: Cells = ()
    bound: int = 0
    pattern: Pattern | None = None  # It is *reduced* if the step counts known mines off.


@dataclass(frozen=True)
class Proof:
    """`clues` alone, with the mine total if `uses_total`, show what `cell` is."""

    cell: int
    finding: Literal["safe", "mine"]
    clues: Cells
    steps: tuple[Step, ...]
    uses_total: bool = False
    wrong_flags: Cells = ()  # The flags of the position that lie on provably safe cells.


@dataclass(frozen=True)
class Guess:
    """The best cell to try when none is safe. One that tells more may beat the safest."""

    cell: int
    chance: float
    lowest: float


@dataclass(frozen=True)
class Odds:
    chances: list[float | None]  # Of a mine. None where open; 0 or 1 only where that is certain.
    lowest: float
