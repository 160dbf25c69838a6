"""Plays a review back, and steps through it.

At each stop the board is as the player saw it, and the move that came next is marked and judged.
"""

from collections.abc import Callable

from minesweeper.app.board.view import BoardView
from minesweeper.app.messages import Messages
from minesweeper.app.ports import Clock
from minesweeper.app.signals import Signal
from minesweeper.app.tools.layers import MarkLayer
from minesweeper.app.tools.review_scene import ReviewScene
from minesweeper.solver.review import Judgement
from minesweeper.text import review as words
from minesweeper.text.sentences import paragraph

_LONGEST_WAIT_MS = 3000


class Playback:
    """`explain` is asked for the proof that a guess missed, with the words to put before it."""

    def __init__(
        self,
        scene: ReviewScene,
        view: BoardView,
        layer: MarkLayer,
        messages: Messages,
        clock: Clock,
        explain: Callable[[Judgement, str], None],
    ) -> None:
        self.scene = scene
        self.playing = False
        self.speed = 1.0
        self.changed: Signal[()] = Signal()
        self._view = view
        self._layer = layer
        self._messages = messages
        self._timer = clock.timer(self._advance)
        self._explain = explain
        self._comment()

    def seek(self, played: int) -> None:
        self.stop()
        self._go_to(min(max(played, 0), self.scene.length))

    def seek_time(self, share: float) -> None:
        """To the move that is nearest to this share of the game's time."""
        review = self.scene.review
        ms, moves = share * review.figures.time_ms, review.recording.moves
        self.seek(min(range(self.scene.length), key=lambda index: abs(moves[index].ms - ms)))

    def back(self) -> None:
        self.seek(self.scene.played - 1)

    def forward(self) -> None:
        self.seek(self.scene.played + 1)

    def previous_guess(self) -> None:
        self._jump(-1)

    def next_guess(self) -> None:
        self._jump(1)

    def play_or_pause(self) -> None:
        scene = self.scene
        self._timer.clear()
        self.playing = not self.playing
        self._go_to(0 if self.playing and scene.played == scene.length else scene.played)

    def stop(self) -> None:
        self._timer.clear()
        self.playing = False

    def _jump(self, direction: int) -> None:
        """Past the last guess in one direction, go round to the first from the other end."""
        unproven = self.scene.review.unproven()[::direction]
        beyond = [index for index in unproven if (index - self.scene.played) * direction > 0]
        if unproven:
            self.seek((beyond or unproven)[0])
        else:
            self._messages.say(words.nothing_to_jump_to())

    def _go_to(self, played: int) -> None:
        self.scene.go_to(played)
        self._view.repaint()
        self._arrive()

    def _advance(self) -> None:
        self._view.ripple(self.scene.step())
        self._arrive()

    def _arrive(self) -> None:
        played, recording = self.scene.played, self.scene.review.recording
        if played == self.scene.length:
            self.stop()
        if self.playing:
            wait = recording.time_ms(played + 1) - recording.time_ms(played)
            self._timer.set(min(wait, _LONGEST_WAIT_MS) / self.speed)
        self.changed.emit()
        self._comment()

    def _comment(self) -> None:
        scene, review = self.scene, self.scene.review
        self._layer.clear()
        if scene.played == scene.length:
            self._messages.say(words.summary_with_player(review))
            self._view.point_at(scene.game.exploded)
            return
        move, judgement = review.recording.moves[scene.played], review.judgements[scene.played]
        guess = judgement if judgement is not None and judgement.chance > 0 else None
        if move.kind != "validate":
            self._layer.show({move.cell: "played"})
            self._view.point_at([move.cell])
        if self.playing and guess is None:
            self._messages.clear()  # A screen reader could not keep up with every move.
            return
        text = words.move_comment(review, scene.played, self._view.turned)
        if judgement is None and move.kind in ("reveal", "chord"):
            text = paragraph(text, words.why_not_judged(first=scene.game.state != "playing"))
        self._messages.say(text)
        if guess is not None and not self.playing:
            self._explain(guess, text)
