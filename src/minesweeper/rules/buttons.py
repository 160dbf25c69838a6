"""From mouse buttons to moves, for the page and for other programs' replays alike."""

from __future__ import annotations

from minesweeper.rules.game import CHORD, FLAG, REVEAL

LEFT, MIDDLE, RIGHT = "left", "middle", "right"


class Buttons:
    """Tracks which buttons are held. `press` and `release` return a kind of move, or None."""

    def __init__(self) -> None:
        self.held: set[str] = set()
        self.pending: str | None = None  # The move that the next release would make.

    def press(self, button: str, shift: bool = False) -> str | None:
        others = self.held - {button}
        self.held.add(button)
        if button == RIGHT and not others:
            self.pending = None
            return FLAG
        self.pending = CHORD if others or shift or button == MIDDLE else REVEAL
        return None

    def release(self, button: str) -> str | None:
        if button not in self.held:
            return None
        self.held.remove(button)
        kind, self.pending = self.pending, None
        return kind
