"""What a proof is made of, and the words that its steps share."""

from __future__ import annotations

from minesweeper.rules.words import amount

# How a step marks cells on the board. Its text points at them by the same names.
CIRCLED, BOXED = "circled", "boxed"  # Clues.
DOTTED, STRIPED = "dotted", "striped"  # Groups of hidden cells.
MINE, CLEAR = "mine", "clear"  # Cells shown, or supposed, to be mines or safe.
TARGET = "target"  # The cell that the hint names: "the starred cell".


class Step:
    """A sentence or two, and the cells that they point at."""

    def __init__(self, text: str, marks: dict[str, list[int]]) -> None:
        self.text = text
        self.marks = {cell: mark for mark, cells in marks.items() for cell in cells}


class Proof:
    """`clues` alone, with the mine total if `uses_total`, show that `cell` is safe."""

    def __init__(
        self, cell: int, clues: set[int], steps: list[Step], uses_total: bool = False
    ) -> None:
        self.cell = cell
        self.clues = sorted(clues)
        self.steps = steps
        self.uses_total = uses_total

    def starred_steps(self) -> list[Step]:
        """The steps, with the cell starred from the first on."""
        for step in self.steps:
            step.marks[self.cell] = TARGET
        return self.steps


def the(cells: list[int], noun: str) -> str:
    """Such as "the marked mine" or "the two marked mines"."""
    return f"the {noun}" if len(cells) == 1 else f"the {amount(len(cells), noun)}"


def are_mines(cells: list[int]) -> str:
    return "is a mine" if len(cells) == 1 else "are mines"
