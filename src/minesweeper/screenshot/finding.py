"""Finds the grids in a picture that may be a board."""

from dataclasses import dataclass

from minesweeper.base.tasks import Task
from minesweeper.screenshot.alignment import aligned
from minesweeper.screenshot.edges import STEPS, Sheet
from minesweeper.screenshot.extent import Lines, find_walls
from minesweeper.screenshot.grid import Grid, Ruler
from minesweeper.screenshot.picture import Box, Picture, resized, whole
from minesweeper.screenshot.rhythm import Rhythm, find_rhythms

_LONGEST_SIDE = 2600  # Pixels. A larger picture is halved for the search.
_MOST_RHYTHMS, _MOST_TRIES = 20, 6
_MOST_OBLONG = 1.45
_SAME_PITCH = 1.04
_PLAIN_CELL, _PLAIN_BOARD = 0.4, 20  # Scores. A cell with all its walls has 0.65.
_REACH = 40  # Cells. A board is looked for so far around its first trace.
_STEADY = 0.05  # Of a cell.
_OVERHANG = 0.2  # So much of a cell may lie outside the picture.
_SMALLEST_SIDE = 3  # Cells.


@dataclass(frozen=True)
class _Candidate:
    grid: Grid
    score: float

    def rules_out(self, trace: Grid) -> bool:
        """Tell whether this is so plainly a board that a trace within it need not be followed."""
        columns, rows, box = self.grid.columns, self.grid.rows, self.grid.box()
        x, y = trace.columns.at(trace.columns.count / 2), trace.rows.at(trace.rows.count / 2)
        is_plain = self.score > max(_PLAIN_CELL * columns.count * rows.count, _PLAIN_BOARD)
        return is_plain and box.left < x < box.right and box.top < y < box.bottom


def find_grids(picture: Picture, box: Box | None) -> Task[list[Grid]]:
    """Return the likeliest grid first. In a `box`, a grid ends on the lines nearest its sides."""
    searched, origin, scale = _part_to_search(picture, box)
    yield 0.0
    across = yield from find_rhythms(Sheet(searched, is_turned=False))
    down = yield from find_rhythms(Sheet(searched, is_turned=True))
    found: list[_Candidate] = []
    for trace in _traces(across, down):
        if True not in [known.rules_out(trace) for known in found]:
            found += yield from _boards_at(searched, trace)
    found.sort(key=lambda candidate: -candidate.score)
    grids = [candidate.grid.placed(origin.left, origin.top, scale) for candidate in found]
    return grids if box is None else [_trimmed_to(grid, box) for grid in grids]


def _part_to_search(picture: Picture, box: Box | None) -> tuple[Picture, Box, int]:
    part = box or whole(picture)
    margin = 0 if box is None else int((part.right - part.left + part.bottom - part.top) / 60)
    left, top = max(int(part.left) - margin, 0), max(int(part.top) - margin, 0)
    width = min(int(part.right) + margin, picture.width) - left
    height = min(int(part.bottom) + margin, picture.height) - top
    scale = 1
    while max(width, height) > _LONGEST_SIDE * scale:
        scale *= 2
    part = Box(left, top, left + width, top + height)
    return _shrunk(picture, part, scale), part, scale


def _shrunk(picture: Picture, part: Box, scale: int) -> Picture:
    """Divide a part's sides by `scale` exactly, dropping any pixels that are left over."""
    width = max(int(part.right - part.left) // scale, 1)
    height = max(int(part.bottom - part.top) // scale, 1)
    kept = Box(part.left, part.top, part.left + width * scale, part.top + height * scale)
    return resized(picture, kept, width, height)


def _traces(across: list[Rhythm], down: list[Rhythm]) -> list[Grid]:
    """Pair the strongest rhythms of each axis into rough grids, one for each size of cell."""
    rhythms = [(rhythm, True) for rhythm in across[:_MOST_RHYTHMS]]
    rhythms += [(rhythm, False) for rhythm in down[:_MOST_RHYTHMS]]
    traces: list[Grid] = []
    for rhythm, is_across in sorted(rhythms, key=lambda entry: -entry[0].strength):
        pitches = [(trace.columns if is_across else trace.rows).pitch for trace in traces]
        is_new = True not in [_ratio(rhythm.ruler.pitch, pitch) < _SAME_PITCH for pitch in pitches]
        if is_new and len(traces) < _MOST_TRIES:
            for other in _crossing(rhythm, down if is_across else across):
                traces.append(Grid(rhythm.ruler, other) if is_across else Grid(other, rhythm.ruler))
    return traces


def _crossing(rhythm: Rhythm, others: list[Rhythm]) -> list[Ruler]:
    """List rulers for the other axis: one for square cells, and any stronger oblong one."""
    own, band = rhythm.ruler, rhythm.bottom - rhythm.top
    rulers: list[Ruler] = []
    for other in others[: 3 * _MOST_RHYTHMS]:
        ratio = _ratio(own.pitch, other.ruler.pitch)
        crosses = ratio < _MOST_OBLONG and _reaches(other, rhythm) and _reaches(rhythm, other)
        if crosses and ratio < _SAME_PITCH:
            return [other.ruler, *rulers]
        if crosses and not rulers:
            rulers = [other.ruler]
    return [*rulers, Ruler(rhythm.top, own.pitch, int(band / own.pitch) + 2)]


def _reaches(rhythm: Rhythm, other: Rhythm) -> bool:
    """Tell whether a rhythm reaches into the band of one on the other axis."""
    return rhythm.ruler.start < other.bottom and rhythm.ruler.end > other.top


def _ratio(first: float, second: float) -> float:
    return max(first, second) / min(first, second)


def _boards_at(picture: Picture, trace: Grid) -> Task[list[_Candidate]]:
    """List the board that a trace lies on, if any. Large cells are halved first, to save time."""
    scale = 1
    while min(trace.columns.pitch, trace.rows.pitch) >= 2 * STEPS * scale:
        scale *= 2
    shrunk = picture if scale == 1 else _shrunk(picture, whole(picture), scale)
    found = yield from _board_around(shrunk, trace.placed(0, 0, 1 / scale))
    return [] if found is None else [_Candidate(found.grid.placed(0, 0, scale), found.score)]


def _board_around(picture: Picture, trace: Grid) -> Task[_Candidate | None]:
    """Grow or trim a trace to the board that it lies on, if any.

    A pitch that was measured on a few cells drifts far from them, so it may take a second round.
    """
    grid, score = (yield from aligned(picture, trace)), 0.0
    for reach in (_REACH, 6):
        around = Grid(
            _widened(grid.columns, reach, picture.width), _widened(grid.rows, reach, picture.height)
        )
        if _is_too_small(around):
            return None
        walls = yield from find_walls(picture, around)
        first = max(round(around.columns.line_at(grid.columns.start)), 0)
        yield 0.0
        columns, rows = walls.board_near(Lines(first, first + grid.columns.count))
        score = walls.score(columns, rows)
        rough = Grid(
            around.columns.part(columns.first, columns.last),
            around.rows.part(rows.first, rows.last),
        )
        if score <= 0 or _is_too_small(rough):
            return None
        grid = yield from aligned(picture, rough)
        if max(grid.columns.drift_from(rough.columns), grid.rows.drift_from(rough.rows)) < _STEADY:
            break
    return _Candidate(grid, score)


def _is_too_small(grid: Grid) -> bool:
    return min(grid.columns.count, grid.rows.count) < _SMALLEST_SIDE


def _widened(ruler: Ruler, reach: int, length: int) -> Ruler:
    """Add up to `reach` cells at each end, as far as they lie in a picture of this length."""
    first = -int((-ruler.line_at(0) + _OVERHANG) // 1)
    last = int((ruler.line_at(length) + _OVERHANG) // 1)
    return ruler.part(max(first, -reach), min(last, ruler.count + reach))


def _trimmed_to(grid: Grid, box: Box) -> Grid:
    def between(ruler: Ruler, start: float, end: float) -> Ruler:
        first = round(ruler.line_at(start))
        return ruler.part(first, max(round(ruler.line_at(end)), first + 1))

    return Grid(between(grid.columns, box.left, box.right), between(grid.rows, box.top, box.bottom))
