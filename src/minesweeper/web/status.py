"""The instruments around the board: clock, counter, tags, and which buttons are enabled."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.web.dom import Timer, by_id, find_all
from minesweeper.web.stage import Stage


class Status:
    def __init__(self, stage: Stage, dealing: Callable[[], bool]) -> None:
        self.on_tick: list[Callable[[], None]] = []
        self._stage = stage
        self._dealing = dealing
        self._timer = Timer(self._tick)
        self._buttons = [(b, b.getAttribute("data-needs")) for b in find_all("[data-needs]")]
        self._shown: dict[str, str] = {}

    def refresh(self) -> None:
        stage = self._stage
        reading = stage.scene.reading()
        self._text("mines-left", str(reading.mines_left))
        shape = stage.grid.board.shape
        tags = [*reading.tags, "" if shape == "flat" else shape.capitalize()]
        self._text("tags", " · ".join([tag for tag in tags if tag]))
        if self._differs("abilities", " ".join(reading.abilities)):
            by_id("game").setAttribute("data-can", " ".join(reading.abilities))
            for button, need in self._buttons:
                button.toggleAttribute("disabled", need not in reading.abilities)
        busy = "true" if stage.ripple.busy or self._dealing() else "false"
        if self._differs("busy", busy):
            stage.grid.table.setAttribute("aria-busy", busy)
        if self._differs("state", reading.state):
            stage.grid.table.setAttribute("data-state", reading.state)
            by_id("game").setAttribute("data-state", reading.state)
            self._text("pause-label", "Resume" if reading.state == "paused" else "Pause")
        self._show_clock()

    def _show_clock(self) -> None:
        """The timer only says when to look at the time; it is never counted."""
        elapsed = self._stage.scene.elapsed_ms()
        self._text("clock", str(elapsed // 1000))
        if self._shown["state"] == "playing" and self._stage.scene.takes_moves():
            self._timer.set(1000 - elapsed % 1000)
        else:
            self._timer.clear()

    def _tick(self) -> None:
        self._show_clock()
        for listener in self.on_tick:
            listener()

    def _text(self, name: str, text: str) -> None:
        if self._differs(name, text):
            by_id(name).textContent = text

    def _differs(self, name: str, value: str) -> bool:
        """Writing to the DOM is dear, so only changes are written."""
        differs = self._shown.get(name) != value
        self._shown[name] = value
        return differs
