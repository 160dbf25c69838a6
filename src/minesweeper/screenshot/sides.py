"""Finds the sides on which a board goes on past the grid that was read."""

from dataclasses import dataclass

from minesweeper.base.tasks import Task
from minesweeper.rules.board import Board
from minesweeper.rules.excerpt import ALL_SIDES, Side, cells_along
from minesweeper.rules.size import standard_mine_count
from minesweeper.screenshot.conflicts import find_conflicts
from minesweeper.screenshot.edges import Sheet
from minesweeper.screenshot.extent import PLAIN_WALL, upright_walls
from minesweeper.screenshot.grid import Grid, Ruler
from minesweeper.screenshot.picture import Picture

_FLUSH = 0.3  # Of a cell. A narrower margin may show nothing of what comes next.
_CENTRED = 0.1  # Of a cell.
_THINNEST_MARGIN = 5  # Pixels. In a thinner one, a JPEG smears the last cells into walls.
_WALLED, _CLOSED = 0.7, 0.25  # Shares of the walls that there could be.
_SMALLEST_BOARD = 8  # Cells a side. Anything less is likely to be a part.
_TELLING_NUMBERS = 6  # Along a cut, one of so many would hardly fail to need a mine beyond it.


@dataclass(frozen=True)
class Margins:
    going_on: tuple[Side, ...]  # The board plainly goes on past these sides.
    flush: tuple[Side, ...]  # The picture ends with these.
    is_centred: bool  # Only the left and the right are flush, and equally, as on a phone.


def look_at_margins(picture: Picture, grid: Grid) -> Task[Margins]:
    columns, rows = grid.columns, grid.rows
    upright, turned = Sheet(picture, is_turned=False), Sheet(picture, is_turned=True)
    margins: list[tuple[Side, Sheet, Ruler, float, float]] = [
        ("top", upright, columns, max(rows.at(-1), 0), rows.start),
        ("right", turned, rows, columns.end, min(columns.end + columns.pitch, picture.width)),
        ("bottom", upright, columns, rows.end, min(rows.end + rows.pitch, picture.height)),
        ("left", turned, rows, max(columns.at(-1), 0), columns.start),
    ]
    going_on, flush = [], []
    for side, sheet, along, start, end in margins:
        yield 0.0
        if end - start >= _THINNEST_MARGIN and _has_walls(sheet, along, start, end):
            going_on.append(side)
        elif end - start < max(_FLUSH * along.pitch, _THINNEST_MARGIN):
            flush.append(side)
        elif not _is_closed(turned if sheet is upright else upright, grid, side):
            going_on.append(side)
    off_centre = abs(picture.width - columns.end - columns.start) / columns.pitch
    is_centred = flush == ["right", "left"] and off_centre < _CENTRED
    return Margins(tuple(going_on), tuple(flush), is_centred)


def cut_sides(margins: Margins, board: Board, letters: list[str]) -> tuple[Side, ...]:
    """Return the sides to take as cut off. Where the picture is flush, the numbers must tell."""

    def has_few_numbers(side: Side) -> bool:
        numbers = [cell for cell in cells_along(board, (side,)) if letters[cell] in "12345678"]
        return 0 < len(numbers) < _TELLING_NUMBERS

    at_most = margins.going_on + margins.flush
    conflicts = [len(find_conflicts(board, letters, cut)) for cut in (margins.going_on, at_most)]
    is_small = min(board.width, board.height) < _SMALLEST_BOARD
    if margins.going_on or is_small or conflicts[0] > conflicts[1]:
        return tuple([side for side in ALL_SIDES if side in at_most])
    if margins.is_centred or standard_mine_count(board.width, board.height) is not None:
        return ()
    return tuple([side for side in margins.flush if has_few_numbers(side)])


def _has_walls(sheet: Sheet, along: Ruler, start: float, end: float) -> bool:
    """Tell whether the walls between the cells go on through a margin."""
    inner_walls = upright_walls(sheet, along, Ruler(start, end - start, 1))[0][1:-1]
    return sum(inner_walls) > _WALLED * PLAIN_WALL * len(inner_walls)


def _is_closed(sheet: Sheet, grid: Grid, side: Side) -> bool:
    """Tell whether a side has a wall of its own. Where hidden cells merge, a cut one has none."""
    across, along = (
        (grid.columns, grid.rows) if side in ("left", "right") else (grid.rows, grid.columns)
    )
    line = 0 if side in ("left", "top") else across.count
    walls = [row[1] for row in upright_walls(sheet, across.part(line - 1, line + 1), along)]
    return sum(walls) > _CLOSED * PLAIN_WALL * len(walls)
