"""One puzzle on the board. Flags are the player's own notes; a reveal is the answer."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, TypeAlias

from minesweeper.app.stage.scene import Control, Scene, SceneName, Status
from minesweeper.app.stage.stage import Stage
from minesweeper.app.train.exercises import Exercise
from minesweeper.rules.game import Game, game_from_position
from minesweeper.rules.layout import Layout
from minesweeper.rules.move import Move, MoveKind
from minesweeper.solver.answers import Comparison
from minesweeper.text.instruments import tag
from minesweeper.text.play import Assistance

PuzzleState: TypeAlias = Literal["open", "solved", "failed"]


class PuzzleScene(Scene):
    name: SceneName = "puzzle"
    controls: tuple[Control, ...] = ("leave", "hint", "flag-mode")

    def __init__(
        self,
        stage: Stage,
        exercise: Exercise,
        address: str,
        answer: Callable[[PuzzleScene, list[int]], None],
        show: Callable[[PuzzleScene], None],
    ) -> None:
        self.exercise = exercise
        self.address = address
        self.state: PuzzleState = "open"
        self.was_helped = False
        self.comparison: Comparison | None = None  # Of a wrong guess with the best.
        self.game = game_from_position(exercise.puzzle.position)
        self._stage = stage
        self._answer = answer
        self._show = show

    def show_layout(self, layout: Layout, cell: int) -> None:
        """Show the board as if the mines had lain so, and this cell had been revealed."""
        game, position = Game(layout), self.exercise.puzzle.position
        game.shown, game.flags = position.shown[:], position.flags[:]
        game.mines_left -= position.flags.count(True)
        game.flags[cell] = False
        game.play(Move(0, "reveal", cell))
        self.game = game
        self._stage.repaint()

    def show_position(self) -> None:
        self.game = game_from_position(self.exercise.puzzle.position)
        self._stage.repaint()

    def status(self) -> Status:
        return Status(self.game.state, 0, list(self.controls), [tag("puzzle")], puzzle=self.state)

    def last_played(self) -> int:
        return self.exercise.puzzle.near

    def takes_moves(self) -> bool:
        return self.state == "open"

    def move(self, kind: MoveKind, cell: int) -> None:
        move = Move(0, kind, cell)
        if self.state == "open" and self.game.targets(move):
            self._answer(self, self.game.targets(move))
        elif self.state == "open" and kind == "flag":
            self._stage.ripple(self.game.play(move))

    def mark_assisted(self, _reason: Assistance) -> None:
        self.was_helped = True

    def reopen(self) -> None:
        self._show(self)
