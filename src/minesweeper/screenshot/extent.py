"""Finds how far a board reaches, on a grid that covers more of the picture than the board does."""

from dataclasses import dataclass

from minesweeper.base.tasks import Task
from minesweeper.screenshot.edges import STEPS, Sheet, cell_walls
from minesweeper.screenshot.grid import Grid, Ruler
from minesweeper.screenshot.picture import Box, Picture

PLAIN_WALL = 32  # The brightness of an edge that leaves no doubt. No wall counts for more.
_NOISE = 10
_ALL_WALLS = 4 * PLAIN_WALL**2  # The score of a cell with four. Three give half, and two a quarter.
_LEAST_WALLED = _ALL_WALLS * 35 // 100
_SAMPLES = 4  # Along each side of a cell.


@dataclass(frozen=True)
class Lines:
    """The first and the last line of a board along one axis."""

    first: int
    last: int


class Walls:
    """Which cells of a grid have walls, from 0 for none to PLAIN_WALL."""

    def __init__(self, upright: list[list[int]], lying: list[list[int]]) -> None:
        self.upright = upright  # By row, then by line.
        self.lying = lying  # By column, then by line.
        self._scores = [  # By row, then by column. Positive for what looks like a cell.
            [
                (row[x] + row[x + 1]) * (lying[x][y] + lying[x][y + 1]) - _LEAST_WALLED
                for x in range(len(lying))
            ]
            for y, row in enumerate(upright)
        ]

    def score(self, columns: Lines, rows: Lines) -> float:
        """Tell how much these cells look like a board: about 0.65 for each that has four walls."""
        return sum(self._row_scores(columns)[rows.first : rows.last]) / _ALL_WALLS

    def board_near(self, columns: Lines) -> tuple[Lines, Lines]:
        """Return the columns and the rows of the best rectangle, beginning from these columns."""
        for _ in range(2):
            rows = _best_stretch(self._row_scores(columns))
            columns = _best_stretch(self._column_scores(rows))
        for _ in range(2):
            rows = _with_merged_cells(rows, columns, self.upright, self.lying)
            columns = _with_merged_cells(columns, rows, self.lying, self.upright)
        return columns, rows

    def _row_scores(self, columns: Lines) -> list[int]:
        return [sum(row[columns.first : columns.last]) for row in self._scores]

    def _column_scores(self, rows: Lines) -> list[int]:
        chosen = self._scores[rows.first : rows.last]
        return [sum([row[x] for row in chosen]) for x in range(len(self.lying))]


def find_walls(picture: Picture, grid: Grid) -> Task[Walls]:
    upright = upright_walls(Sheet(picture, is_turned=False), grid.columns, grid.rows)
    yield 0.0
    lying = upright_walls(Sheet(picture, is_turned=True), grid.rows, grid.columns)
    yield 0.0
    return Walls(upright, lying)


def upright_walls(sheet: Sheet, columns: Ruler, rows: Ruler) -> list[list[int]]:
    """Measure each wall, less any edge that runs from one cell's middle into the next one's.

    A board has no such edge, but a photograph does, and so does a board of smaller cells.
    """
    edges = cell_walls(sheet, columns.part(-1, columns.count + 1), rows.part(-1, rows.count + 1))
    for reach in (1, 1, -2):  # A wall counts up to two steps beside its line.
        edges = edges.blended_with_neighbour("lighten", reach, 0)
    x_from, top = STEPS * 7 / 8 + 0.5, edges.height / (rows.count + 2) * 7 / 8
    box = Box(x_from, top, x_from + edges.width, top + edges.height)
    samples = edges.resized(box, (columns.count + 2) * _SAMPLES, (rows.count + 2) * _SAMPLES).rows()
    walls = []
    for y in range(0, rows.count * _SAMPLES, _SAMPLES):
        on_lines, above, below = samples[y + 2], samples[y], samples[y + _SAMPLES]
        row = []
        for x in range(0, (columns.count + 1) * _SAMPLES, _SAMPLES):
            left = x - 2 if x > 0 else x + 2
            stray = min([max([above[x + 2], below[x + 2]]), max([above[left], below[left]])])
            value = on_lines[x] - stray * 3 // 2 - _NOISE
            row.append(0 if value < 0 else PLAIN_WALL if value > PLAIN_WALL else value)
        walls.append(row)
    return walls


def _best_stretch(scores: list[int]) -> Lines:
    """Return the neighbouring scores that have the highest sum."""
    best, highest, first, total = Lines(0, 1), scores[0], 0, 0
    for index, score in enumerate(scores):
        if total <= 0:
            first, total = index, 0
        total += score
        if total > highest:
            best, highest = Lines(first, index + 1), total
    return best


def _with_merged_cells(
    rows: Lines, columns: Lines, upright: list[list[int]], lying: list[list[int]]
) -> Lines:
    """Add the rows in which hidden cells have merged into one shape with no inner walls.

    Such a shape is open towards the board, goes on between the board's sides, and ends on a line.
    """

    def closed_share(line: int) -> float:
        walls = [column[line] for column in lying[columns.first : columns.last]]
        return len([wall for wall in walls if 2 * wall > PLAIN_WALL]) / len(walls)

    def has_opening(line: int) -> bool:
        return 0 in [column[line] for column in lying[columns.first : columns.last]]

    def furthest(line: int, step: int) -> int:
        end = reached = line
        while has_opening(end) and 0 <= reached + step <= len(upright):
            row = upright[min(reached, reached + step)]
            if row[columns.first] + row[columns.last] < 0.9 * PLAIN_WALL:
                break
            reached += step
            if closed_share(reached) > 0.4:
                end = reached
        return end

    return Lines(furthest(rows.first, -1), furthest(rows.last, 1))
