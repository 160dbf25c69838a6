"""The rules of play: what each move does to a layout.

Undo and resuming replay thousands of moves, so this avoids what docs/architecture.md lists as slow.
"""

from __future__ import annotations

from typing import TypeAlias

from minesweeper.rules.layout import MINE, Layout
from minesweeper.rules.position import HIDDEN, Position

Rings: TypeAlias = list[list[int]]  # Changed cells, grouped by their distance from the move.

REVEAL, FLAG, CHORD, VALIDATE = "reveal", "flag", "chord", "validate"
READY, PLAYING, WON, LOST = "ready", "playing", "won", "lost"


class Move:
    """One thing that a player did, `ms` after the first reveal. VALIDATE ignores its cell."""

    def __init__(self, ms: int, kind: str, cell: int) -> None:
        self.ms = ms
        self.kind = kind
        self.cell = cell


class Game:
    """The state that moves have brought a layout to."""

    def __init__(self, layout: Layout, by_validate: bool = False) -> None:
        self.layout = layout
        self.board = layout.board
        self.by_validate = by_validate
        self.state = READY
        self.clues = [HIDDEN] * self.board.area
        self.flags = [False] * self.board.area
        self.exploded: list[int] = []
        # Counted as moves are played, so that no move has to look at the whole board.
        self.mines_left = len(layout.mines)
        self.safe_left = self.board.area - len(layout.mines)

    @property
    def over(self) -> bool:
        return self.state != PLAYING and self.state != READY

    def position(self) -> Position:
        return Position(self.board, len(self.layout.mines), self.clues[:], self.flags[:])

    def play(self, move: Move) -> Rings:
        """Apply a move and return the cells that changed. No rings means that it did nothing."""
        if self.over:
            return []
        if move.kind == FLAG:
            return self._flag(move.cell)
        if move.kind == VALIDATE:
            return self._validate()
        targets = self.targets(move)
        return self._reveal(targets) if len(targets) > 0 else []

    def targets(self, move: Move) -> list[int]:
        """The cells that a move would reveal, not counting the opening that may follow."""
        cell = move.cell
        clues = self.clues
        flags = self.flags
        if move.kind == REVEAL and clues[cell] == HIDDEN and not flags[cell]:
            return [cell]
        if move.kind == CHORD and clues[cell] != HIDDEN:
            hidden = [other for other in self.board.neighbours(cell) if clues[other] == HIDDEN]
            unflagged = [other for other in hidden if not flags[other]]
            if len(hidden) - len(unflagged) == clues[cell]:
                return unflagged
        return []

    def wrong_flags(self) -> list[int]:
        numbers, flags = self.layout.numbers, self.flags
        return [cell for cell in range(len(flags)) if flags[cell] and numbers[cell] != MINE]

    def _flag(self, cell: int) -> Rings:
        if self.clues[cell] != HIDDEN:
            return []
        self.flags[cell] = not self.flags[cell]
        self.mines_left += -1 if self.flags[cell] else 1
        return [[cell]]

    def _validate(self) -> Rings:
        if self.state == READY:
            return []
        flags_are_right = self.mines_left == 0 and not self.wrong_flags()
        return [self._end(WON if self.safe_left == 0 or flags_are_right else LOST)]

    def _reveal(self, targets: list[int]) -> Rings:
        numbers = self.layout.numbers
        self.state = PLAYING
        self.exploded = [cell for cell in targets if numbers[cell] == MINE]
        rings = self._spread([cell for cell in targets if numbers[cell] != MINE])
        if len(self.exploded) > 0:
            return [self.exploded, *rings, self._end(LOST)]
        if self.safe_left == 0 and not self.by_validate:
            rings.append(self._end(WON))
        return rings

    def _spread(self, ring: list[int]) -> Rings:
        """Open these safe cells, and then ring after ring the neighbours of every 0."""
        numbers = self.layout.numbers
        steps = self.board.steps
        clues = self.clues
        flags = self.flags
        for cell in ring:
            clues[cell] = numbers[cell]
        rings = []
        while len(ring) > 0:
            rings.append(ring)
            self.safe_left -= len(ring)
            outer = []
            for cell in ring:
                if numbers[cell] == 0:
                    for step in steps[cell]:
                        other = cell + step
                        if clues[other] < 0 and not flags[other]:
                            clues[other] = numbers[other]
                            outer.append(other)
            ring = outer
        return rings

    def _end(self, state: str) -> list[int]:
        """End the game, and return the cells whose truth now shows."""
        self.state = state
        unexploded = [cell for cell in self.layout.mines if cell not in self.exploded]
        return unexploded + self.wrong_flags()
