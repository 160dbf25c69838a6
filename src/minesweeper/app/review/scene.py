"""A judged game, stopped after any of its moves."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.app.stage.scene import Control, Scene, SceneName, Status
from minesweeper.coaching.breakdown import Breakdown
from minesweeper.formats.save import Save
from minesweeper.rules.game import Game, Rings
from minesweeper.rules.move import Move, MoveKind
from minesweeper.rules.options import Options
from minesweeper.rules.recording import Recording
from minesweeper.solver.answers import Judgement
from minesweeper.text.instruments import tag


class ReviewScene(Scene):
    """Opens before the mistake that is most worth a look, or else at the end."""

    name: SceneName = "review"
    controls: tuple[Control, ...] = ("leave", "hint", "odds", "try-again")

    def __init__(
        self, save: Save, breakdown: Breakdown, game_id: str, show: Callable[[ReviewScene], None]
    ) -> None:
        self.game_id = game_id  # In the history, if that is known.
        self.breakdown = breakdown
        self.review = review = breakdown.review
        self.length = len(review.judgements)
        first = breakdown.first_stop()
        self.played = self.length  # How many moves the board shows.
        if first is not None and first in breakdown.mistakes():
            self.played = first
        self.game: Game = review.recording.replay(self.played)
        self._save = save
        self._show = show
        self._answer: Callable[[int], None] | None = None

    def next_move(self) -> Move:
        return self.review.recording.moves[self.played]

    def judgement(self) -> Judgement | None:
        """Return the judgement of the next move."""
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
        """Hand each cell that the player clicks to `answer`. None ends the question."""
        self._answer = answer

    def status(self) -> Status:
        state = self.game.state
        enabled: list[Control] = ["leave", "try-again"]
        if state == "playing":
            enabled += ["hint", "odds"]
        return Status(state, self.review.recording.time_ms(self.played), enabled, [tag("review")])

    def last_played(self) -> int | None:
        return self.review.recording.moves[self.played - 1].cell if self.played > 0 else None

    def is_fair(self) -> bool:
        return self.review.recording.fair is not None

    def takes_moves(self) -> bool:
        return self._answer is not None

    def move(self, kind: MoveKind, cell: int) -> None:
        if self._answer is not None and kind != "flag":
            self._answer(cell)

    def content(self) -> Recording:
        return self.review.recording

    def options(self) -> Options:
        return self._save.options

    def play_on(self) -> Save:
        """Return the game up to this stop, or at its end up to the last move."""
        return self._save.cut_after(self.played - 1 if self.game.over else self.played)

    def reopen(self) -> None:
        self._show(self)
