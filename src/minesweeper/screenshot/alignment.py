"""Moves and stretches a rough grid until its lines lie on the walls between the cells."""

from minesweeper.base.tasks import Task
from minesweeper.screenshot.edges import STEPS, Sheet, cell_walls
from minesweeper.screenshot.grid import Grid, Ruler
from minesweeper.screenshot.picture import Picture

_REACH = STEPS // 4  # The edges of one wall, with its bevels or its gap, lie within this.
_ROOTS = [round(10 * value**0.5) for value in range(256)]


def aligned(picture: Picture, grid: Grid) -> Task[Grid]:
    yield 0.0
    columns = _aligned_columns(Sheet(picture, is_turned=False), grid.columns, grid.rows)
    yield 0.0
    return Grid(columns, _aligned_columns(Sheet(picture, is_turned=True), grid.rows, columns))


def _aligned_columns(sheet: Sheet, columns: Ruler, rows: Ruler) -> Ruler:
    walls = cell_walls(sheet, columns.part(-1, columns.count + 1), rows)
    (profile,) = walls.shrunk(walls.width, 1).rows()
    # The outer lines are left out, since a frame or the lack of a neighbour shifts their edges.
    lines = list(range(1, columns.count)) if columns.count > 3 else list(range(columns.count + 1))
    phase = _phase(profile[STEPS:-STEPS])
    found = [(line, *_wall_near(profile, (line + 1) * STEPS + phase)) for line in lines]
    shift, stretch = _straight_line_through(found)
    return Ruler(
        columns.at((phase + shift) / STEPS), columns.pitch * (1 + stretch / STEPS), columns.count
    )


def _phase(profile: list[int]) -> int:
    """Return how many steps the walls lie beside the lines, up to half a cell either way."""
    folded = [sum(profile[step::STEPS]) for step in range(STEPS)]

    def edges_near(phase: int) -> int:
        steps = range(-_REACH, _REACH + 1)
        return sum([folded[(phase + step) % STEPS] * (_REACH**2 - step**2) for step in steps])

    return max(range(-STEPS // 2, STEPS // 2), key=edges_near)


def _wall_near(profile: list[int], middle: int) -> tuple[float, int]:
    """Return how many steps from `middle` the edges around it are centred, and their weight."""
    # Roots, or one long edge of a gap would outweigh the short one that faces it.
    around = [_ROOTS[value] for value in profile[middle - _REACH : middle + _REACH + 1]]
    floor = min(around)
    weight = sum(around) - floor * len(around)
    moment = sum([(value - floor) * (step - _REACH) for step, value in enumerate(around)])
    return moment / max(weight, 1), weight


def _straight_line_through(points: list[tuple[int, float, int]]) -> tuple[float, float]:
    """Fit weighted points (x, y, weight) by least squares. Return y at 0, and the slope."""
    total = max(sum([weight for _, _, weight in points]), 1)
    mean_x = sum([x * weight for x, _, weight in points]) / total
    mean_y = sum([y * weight for _, y, weight in points]) / total
    spread = sum([(x - mean_x) ** 2 * weight for x, _, weight in points]) / total
    together = sum([(x - mean_x) * (y - mean_y) * weight for x, y, weight in points]) / total
    slope = together / spread if spread > 0.5 else 0.0
    return mean_y - slope * mean_x, slope
