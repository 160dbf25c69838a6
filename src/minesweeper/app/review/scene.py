"""A judged game, stopped after any of its moves."""

from collections.abc import Callable

from minesweeper.app.stage.looks import game_looks
from minesweeper.app.stage.scene import Control, SceneName, Status
from minesweeper.formats.save import Save
from minesweeper.rules.game import Rings
from minesweeper.rules.move import Move, MoveKind
from minesweeper.solver.answers import Judgement
from minesweeper.solver.review import Review
from minesweeper.text.cells import CellLook
from minesweeper.text.instruments import tag


class ReviewScene:
    """It opens before the first mistake, or else at the end."""

    name: SceneName = "review"
    controls: tuple[Control, ...] = ("leave", "hint", "odds", "try-again")

    def __init__(self, save: Save, review: Review, game_id: str) -> None:
        self.game_id = game_id  # In the history, if that is known.
        self.save = save
        self.review = review
        self.length = len(review.judgements)
        mistakes = [] if review.recording.mines_moved else review.mistakes()
        self.played = mistakes[0] if mistakes else self.length  # How many moves the board shows.
        self.game = review.recording.replay(self.played)
        self._answer: Callable[[int], None] | None = None

    def next_move(self) -> Move:
        return self.review.recording.moves[self.played]

    def judgement(self) -> Judgement | None:
        """Of the next move."""
        return self.review.judgements[self.played] if self.played < self.length else None

    def step(self) -> Rings:
        move = self.next_move()
        self.played += 1
        return self.game.play(move)

    def go_to(self, played: int) -> None:
        if played < self.played:
            self.game, self.played = self.review.recording.replay(played), played
        while self.played < played:
            self.step()

    def ask(self, answer: Callable[[int], None] | None) -> None:
        """From now on, a cell that the player would reveal goes there. It changes nothing."""
        self._answer = answer

    def looks(self, cells: list[int]) -> list[CellLook]:
        return game_looks(self.game, cells)

    def status(self) -> Status:
        state = self.game.state
        enabled: list[Control] = ["leave", "try-again"]
        if state == "playing":
            enabled += ["hint", "odds"]
        return Status(state, self.review.recording.time_ms(self.played), enabled, [tag("review")])

    def last_played(self) -> int | None:
        return self.review.recording.moves[self.played - 1].cell if self.played > 0 else None

    def takes_moves(self) -> bool:
        return self._answer is not None

    def move(self, kind: MoveKind, cell: int) -> None:
        if self._answer is not None and kind == "reveal":
            self._answer(cell)

    def mark_assisted(self) -> None:
        """No game is at stake."""
