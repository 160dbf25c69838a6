"""Paints a move ring by ring. The move has already happened; this is only how it appears."""

from __future__ import annotations

from collections.abc import Callable

from browser import window

from minesweeper.rules.game import Rings
from minesweeper.session.looks import Look
from minesweeper.web.dom import Timer, now
from minesweeper.web.grid import Grid

_RING_MS = 45
_LONGEST_MS = 800
_FRAME_MS = 16


class _Wave:
    def __init__(self, rings: Rings, look: Look) -> None:
        self.rings = rings
        self.look = look
        self.ring_ms = min(_RING_MS, _LONGEST_MS / len(rings))
        self.began = now()
        self.painted = 0

    def advance(self, grid: Grid) -> None:
        """Going by the time keeps a slow machine from stretching the ripple."""
        due = max(self.painted + 1, 1 + int((now() - self.began) / self.ring_ms))
        for ring in self.rings[self.painted : due]:
            grid.paint(ring, self.look)
        self.painted = due


class Ripple:
    def __init__(self, grid: Grid, on_rest: Callable[[], None]) -> None:
        self._grid = grid
        self._on_rest = on_rest
        self._waves: list[_Wave] = []
        self._timer = Timer(self._step)
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")

    @property
    def busy(self) -> bool:
        return len(self._waves) > 0

    def start(self, rings: Rings, look: Look) -> None:
        at_once = len(rings) if self._reduced_motion.matches else 1
        for ring in rings[:at_once]:
            self._grid.paint(ring, look)
        if len(rings) > at_once:
            wave = _Wave(rings, look)
            wave.painted = at_once
            self._waves.append(wave)
            if len(self._waves) == 1:
                self._schedule()

    def cancel(self) -> None:
        self._waves = []
        self._timer.clear()

    def _schedule(self) -> None:
        self._timer.set(max(_FRAME_MS, min([wave.ring_ms for wave in self._waves])))

    def _step(self) -> None:
        for wave in self._waves:
            wave.advance(self._grid)
        self._waves = [wave for wave in self._waves if wave.painted < len(wave.rings)]
        if self._waves:
            self._schedule()
        else:
            self._on_rest()
