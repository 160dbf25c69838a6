"""Plays a review back, and steps through it."""

from minesweeper.app.ports import Clock
from minesweeper.app.review.commentary import Commentary
from minesweeper.app.review.maps import MapName, Maps
from minesweeper.app.review.pointer import Pointer
from minesweeper.app.review.scene import ReviewScene
from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.text import review as words

_LONGEST_WAIT_MS = 3000


class Playback:
    def __init__(
        self, stage: Stage, scene: ReviewScene, commentary: Commentary, clock: Clock
    ) -> None:
        self.scene = scene
        self.pointer = Pointer(scene.review.recording, clock)
        self.maps = Maps(stage, scene, self.seek)
        self.playing = False
        self.speed = 1.0
        self.changed: Signal[()] = Signal()
        self._stage = stage
        self._commentary = commentary
        self._is_as_opened = True
        self._played_before_map = scene.played
        self._timer = clock.timer(self._advance)
        self.pointer.rest_at(scene.played - 1)  # On the next move, it would give that away.
        commentary.begin()

    def seek(self, played: int) -> None:
        self.stop()
        self._go_to(min(max(played, 0), self.scene.length))

    def seek_time(self, share: float) -> None:
        """Go to the move nearest to this share of the game's time.

        The time before a slow click counts as part of it.
        """
        review = self.scene.review
        ms, moves = share * review.figures.time_ms, review.recording.moves

        def ms_away(index: int) -> float:
            end, slow = moves[index].ms, self.scene.breakdown.timing.slow_click_at(index)
            start = end - (slow.ms if slow else 0)
            return max(ms - end, start - ms, 0)

        self.seek(min(range(self.scene.length), key=ms_away))

    def back(self) -> None:
        self.seek(self.scene.played - 1)

    def forward(self) -> None:
        self.seek(self.scene.played + 1)

    def previous_stop(self) -> None:
        self._jump(-1)

    def next_stop(self) -> None:
        self._jump(1)

    def play_or_pause(self) -> None:
        """Pause, or play: from the start, unless the player has chosen a place on the way."""
        scene, playing = self.scene, not self.playing
        self.stop()
        self.playing = playing
        from_start = self._is_as_opened or scene.played == scene.length
        self._go_to(0 if playing and from_start else scene.played)

    def toggle_map(self, name: MapName) -> None:
        """Show a map on the last board, or go back from it to the move that was on show."""
        if self.maps.shown == name:
            self.seek(self._played_before_map)
            return
        if self.maps.shown is None:
            self._played_before_map = self.scene.played
        self.seek(self.scene.length)
        self._stage.runner.drop("proof")
        self.maps.show(name)

    def stop(self) -> None:
        self._timer.clear()
        self.pointer.halt()
        self.playing = False

    def _jump(self, direction: int) -> None:
        """Go to the next stop forwards (1) or backwards (-1), wrapping round at the end."""
        stops = self.scene.breakdown.stops()[::direction]
        beyond = [index for index in stops if (index - self.scene.played) * direction > 0]
        if stops:
            self.seek((beyond or stops)[0])
        else:
            self._stage.messages.say(words.nothing_to_jump_to())

    def _go_to(self, played: int) -> None:
        self._is_as_opened = False
        self.maps.hide()
        self.scene.go_to(played)
        self._stage.repaint()
        self._react_to_place()

    def _advance(self) -> None:
        self._stage.ripple(self.scene.step())
        self._react_to_place()

    def _react_to_place(self) -> None:
        """Comment on the move that comes next, and during playback set the timer to play it."""
        played, recording = self.scene.played, self.scene.review.recording
        if played == self.scene.length:
            self.stop()
        self.changed.emit()
        if self.playing:
            gap = recording.time_ms(played + 1) - recording.time_ms(played)
            wait = min(gap, _LONGEST_WAIT_MS) / self.speed
            self._timer.set(wait)
            self.pointer.travel_to(played, wait)
            self._commentary.tell_in_passing()
        else:
            self.pointer.rest_at(min(played, self.scene.length - 1))
            self._commentary.tell()
