"""A judged game, stopped after any of its moves."""

from minesweeper.app.board.looks import game_looks
from minesweeper.app.board.scene import Control, SceneName, Status
from minesweeper.formats.save import Save
from minesweeper.rules.game import Rings
from minesweeper.rules.move import MoveKind
from minesweeper.solver.review import Review
from minesweeper.text.cells import Look


class ReviewScene:
    """It opens on the last move."""

    name: SceneName = "review"
    controls: tuple[Control, ...] = ("leave", "hint", "odds", "try-again")

    def __init__(self, save: Save, review: Review) -> None:
        self.save = save
        self.review = review
        self.length = len(review.judgements)
        self.played = self.length  # How many moves the board shows.
        self.game = review.recording.replay(self.length)

    def step(self) -> Rings:
        self.played += 1
        return self.game.play(self.review.recording.moves[self.played - 1])

    def go_to(self, played: int) -> None:
        if played < self.played:
            self.game, self.played = self.review.recording.replay(played), played
        while self.played < played:
            self.step()

    def looks(self, cells: list[int]) -> list[Look]:
        return game_looks(self.game, cells)

    def status(self) -> Status:
        state = self.game.state
        enabled: list[Control] = ["leave", "try-again"]
        if state == "playing":
            enabled += ["hint", "odds"]
        return Status(state, self.review.recording.time_ms(self.played), enabled, ["review"])

    def takes_moves(self) -> bool:
        return False

    def move(self, kind: MoveKind, cell: int) -> None:
        """The game is over and done with."""

    def mark_assisted(self) -> None:
        """No game is at stake."""
