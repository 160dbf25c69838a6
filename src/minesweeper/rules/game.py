"""The rules of play: what each move does."""

from typing import Literal, TypeAlias

from minesweeper.rules.board import Board
from minesweeper.rules.layout import MINE, Layout
from minesweeper.rules.move import Move
from minesweeper.rules.position import HIDDEN, Position

State: TypeAlias = Literal["ready", "playing", "won", "lost"]
Rings: TypeAlias = list[list[int]]  # Changed cells, grouped by their distance from the move.


class VisibleGame:
    """What a player sees of a game. Until its mines are laid, that is all there is of it."""

    def __init__(self, board: Board, mine_count: int) -> None:
        self.board = board
        self.mine_count = mine_count
        self.state: State = "ready"
        self.shown = [HIDDEN] * board.area
        self.flags = [False] * board.area
        self.mines_left = mine_count

    @property
    def over(self) -> bool:
        return self.state == "won" or self.state == "lost"

    @property
    def counter(self) -> int:
        """Return the number on the mine counter. A win flags whatever is left."""
        return 0 if self.state == "won" else self.mines_left

    def position(self) -> Position:
        return Position(self.board, self.mine_count, self.shown[:], self.flags[:])

    def open_cells(self) -> list[int]:
        shown = self.shown
        return [cell for cell in range(len(shown)) if shown[cell] != HIDDEN]

    def play(self, move: Move) -> Rings:
        """Apply a move and return the cells that changed. No rings means that it did nothing."""
        return self._flag(move.cell) if move.kind == "flag" else []

    def would_waste(self, move: Move) -> bool:
        """Tell whether a move would change nothing. With no mines laid, only flags work."""
        return move.kind != "flag" or self.shown[move.cell] != HIDDEN

    def targets(self, move: Move) -> list[int]:
        """Return the cells that a move would reveal, without the opening that may follow."""
        cell = move.cell
        shown = self.shown
        flags = self.flags
        if move.kind == "reveal" and shown[cell] == HIDDEN and not flags[cell]:
            return [cell]
        if move.kind == "chord" and shown[cell] != HIDDEN:
            hidden = [other for other in self.board.neighbours(cell) if shown[other] == HIDDEN]
            unflagged = [other for other in hidden if not flags[other]]
            if len(hidden) - len(unflagged) == shown[cell]:
                return unflagged
        return []

    def plain_mines_around(self, cell: int) -> list[int]:
        """Return a number's unflagged neighbours, if all its hidden ones must be mines."""
        hidden = [other for other in self.board.neighbours(cell) if self.shown[other] == HIDDEN]
        are_mines = len(hidden) == self.shown[cell]
        return [other for other in hidden if are_mines and not self.flags[other]]

    def _flag(self, cell: int) -> Rings:
        if self.shown[cell] != HIDDEN:
            return []
        self.flags[cell] = not self.flags[cell]
        self.mines_left += -1 if self.flags[cell] else 1
        return [[cell]]


class Game(VisibleGame):
    """The state that moves have brought a layout to."""

    def __init__(self, layout: Layout, by_validate: bool = False) -> None:
        super().__init__(layout.board, len(layout.mines))
        self.layout = layout
        self.by_validate = by_validate
        self.exploded: list[int] = []
        self.safe_left = layout.board.area - len(layout.mines)

    def play(self, move: Move) -> Rings:
        if self.over:
            return []
        if move.kind == "flag":
            return self._flag(move.cell)
        if move.kind == "validate":
            return self._validate()
        targets = self.targets(move)
        return self._reveal(targets) if targets else []

    def would_waste(self, move: Move) -> bool:
        if move.kind == "validate":
            return self.state == "ready"
        return super().would_waste(move) and not self.targets(move)

    def wrong_flags(self) -> list[int]:
        numbers, flags = self.layout.numbers, self.flags
        return [cell for cell in range(len(flags)) if flags[cell] and numbers[cell] != MINE]

    def _validate(self) -> Rings:
        """End the game: as won if all safe cells are open or exactly the mines are flagged."""
        if self.state == "ready":
            return []
        flags_are_right = self.mines_left == 0 and not self.wrong_flags()
        return [self._end("won" if self.safe_left == 0 or flags_are_right else "lost")]

    def _reveal(self, targets: list[int]) -> Rings:
        numbers = self.layout.numbers
        self.state = "playing"
        self.exploded = [cell for cell in targets if numbers[cell] == MINE]
        rings = self._open_in_rings([cell for cell in targets if numbers[cell] != MINE])
        if self.exploded:
            return [self.exploded, *rings, self._end("lost")]
        if self.safe_left == 0 and not self.by_validate:
            rings.append(self._end("won"))
        return rings

    def _open_in_rings(self, ring: list[int]) -> Rings:
        """Open these safe cells, and then ring after ring the neighbours of every 0."""
        numbers = self.layout.numbers
        steps = self.board.steps
        shown = self.shown
        flags = self.flags
        for cell in ring:
            shown[cell] = numbers[cell]
        rings = []
        while ring:
            rings.append(ring)
            self.safe_left -= len(ring)
            outer = []
            for cell in ring:
                if numbers[cell] == 0:
                    for step in steps[cell]:
                        other = cell + step
                        if shown[other] == HIDDEN and not flags[other]:
                            shown[other] = numbers[other]
                            outer.append(other)
            ring = outer
        return rings

    def _end(self, state: State) -> list[int]:
        """End the game, and return the cells whose truth now shows."""
        self.state = state
        unexploded = [cell for cell in self.layout.mines if cell not in self.exploded]
        return unexploded + self.wrong_flags()


def game_from_position(position: Position) -> VisibleGame:
    game = VisibleGame(position.board, position.mine_count)
    game.state, game.shown, game.flags = "playing", position.shown[:], position.flags[:]
    game.mines_left -= position.flags.count(True)
    return game
