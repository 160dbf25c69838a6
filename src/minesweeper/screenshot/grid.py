"""Where the cells of a board lie in a picture."""

from __future__ import annotations

from dataclasses import dataclass

from minesweeper.rules.excerpt import Side
from minesweeper.screenshot.picture import Box


@dataclass(frozen=True)
class Ruler:
    """A run of `count` cells along one axis, `pitch` pixels each."""

    start: float
    pitch: float
    count: int

    @property
    def end(self) -> float:
        return self.at(self.count)

    def at(self, line: float) -> float:
        return self.start + line * self.pitch

    def line_at(self, pixel: float) -> float:
        return (pixel - self.start) / self.pitch

    def drift_from(self, other: Ruler) -> float:
        """Tell how far the ends lie from those of another ruler, in cells."""
        return max(abs(self.start - other.start), abs(self.end - other.end)) / self.pitch

    def part(self, first: int, last: int) -> Ruler:
        """Return the cells between two lines, which may lie beyond this ruler's ends."""
        return Ruler(self.at(first), self.pitch, last - first)


@dataclass(frozen=True)
class Grid:
    columns: Ruler
    rows: Ruler

    def box(self) -> Box:
        return Box(self.columns.start, self.rows.start, self.columns.end, self.rows.end)

    def without(self, side: Side) -> Grid:
        """Return the grid less its outermost line of cells on one side."""
        columns, rows = self.columns, self.rows
        return Grid(
            columns.part(int(side == "left"), columns.count - int(side == "right")),
            rows.part(int(side == "top"), rows.count - int(side == "bottom")),
        )

    def placed(self, left: float, top: float, scale: float) -> Grid:
        """Return this grid of a shrunk part, as it lies in the picture that the part is from."""
        columns, rows = self.columns, self.rows
        return Grid(
            Ruler(left + columns.start * scale, columns.pitch * scale, columns.count),
            Ruler(top + rows.start * scale, rows.pitch * scale, rows.count),
        )
