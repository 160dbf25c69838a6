"""Tells the hidden cells from the open ones that have no number.

Either may be the darker. So the rules go first: a region is hidden if the numbers around it need
mines there. The other regions are then compared with those, and with the numbers' cells.
"""

from minesweeper.base.tasks import Task
from minesweeper.rules.board import Board
from minesweeper.rules.excerpt import NUMBERS, Side, cells_along
from minesweeper.screenshot.conflicts import find_conflicts
from minesweeper.screenshot.looks import Look
from minesweeper.screenshot.regions import find_regions
from minesweeper.screenshot.tiles import SAME_LOOK, Tile, gap_to_nearest, look_gap, samples_of

_LARGE = 4  # Cells. Fewer may fit the rules as 0 by accident.
_TOLERATED = 0.12  # Of the cells around a region. A wrong flag or digit may make so many object.
_MOST_SAMPLES = 40
_NEAR, _ALIKE = 14, 30  # Gaps between looks.


def name_blanks(
    board: Board, tiles: list[Tile], letters: list[str], cut: tuple[Side, ...]
) -> Task[list[Look]]:
    """Read the cells whose letter is still empty as H or 0."""
    blank = [cell for cell in range(board.area) if not letters[cell]]
    regions = yield from find_regions(board, tiles, blank)
    numbered = samples_of(tiles, [cell for cell in range(board.area) if letters[cell] in NUMBERS])
    if not numbered:
        return [Look(cells, "H", is_sure=len(regions) == 1) for cells in regions]
    sorter, undecided = _Sorter(board, tiles, letters, cut, numbered), []
    for cells in regions:
        yield 0.7
        if not sorter.hide_if_objected(cells):
            undecided.append(cells)
    if len(undecided) == len(regions) > 0:
        undecided = sorter.hide_likeliest(undecided)
    undecided.sort(key=lambda cells: (len(cells) < _LARGE, sorter.gap_to_open(cells)))
    for cells in undecided:
        yield 0.9
        if not sorter.hide_if_objected(cells):
            sorter.decide_by_look(cells)
    return _joined(sorter.looks, tiles)


class _Sorter:
    """Names regions one by one. Until it is named, a region counts as hidden."""

    def __init__(
        self,
        board: Board,
        tiles: list[Tile],
        letters: list[str],
        cut: tuple[Side, ...],
        numbered: list[Tile],
    ) -> None:
        self.looks: list[Look] = []
        self._board = board
        self._tiles = tiles
        self._letters = letters[:]
        self._cut = cut
        self._on_cut = set(cells_along(board, cut))
        self._conflicts = len(find_conflicts(board, letters, cut))
        self._open: list[Tile] = numbered[:]
        self._hidden: list[Tile] = []

    def gap_to_open(self, cells: list[int]) -> int:
        return self._gap(cells, self._open)

    def hide_if_objected(self, cells: list[int]) -> bool:
        """Name a region hidden if the rules object to its being 0, and tell whether they do."""
        board, letters, supposed = self._board, self._letters, self._letters[:]
        for cell in cells:
            supposed[cell] = "0"
        border = {other for cell in cells for other in board.neighbours(cell) if letters[other]}
        objections = len([cell for cell in border if self._objects(cell, supposed)])
        if objections <= _TOLERATED * len(border) and len(cells) >= _LARGE:
            objections += len(find_conflicts(board, supposed, self._cut)) - self._conflicts
        if objections <= _TOLERATED * len(border):
            return False
        looks_open = self.gap_to_open(cells) <= SAME_LOOK < self._gap(cells, self._hidden)
        rests_on_doubt = False in [look.is_sure for look in self.looks if look.letter == "0"]
        self._name(cells, "H", not (looks_open if self._hidden else rests_on_doubt))
        return True

    def hide_likeliest(self, regions: list[list[int]]) -> list[list[int]]:
        """Name the largest region hidden that does not look open, and return the others.

        The rules prove none hidden in some parts of a board, but players ask about hidden cells.
        """
        unlike = [cells for cells in regions if self.gap_to_open(cells) > _NEAR]
        if not unlike:
            return regions
        first = samples_of(self._tiles, unlike[0])
        has_rival = True in [self._gap(cells, first) > _NEAR for cells in unlike]
        self._name(unlike[0], "H", is_sure=not has_rival)
        return [cells for cells in regions if cells is not unlike[0]]

    def decide_by_look(self, cells: list[int]) -> None:
        """Name a region that the rules allow to be 0. A large one hardly is so by accident."""
        to_hidden, to_open = self._gap(cells, self._hidden), self.gap_to_open(cells)
        is_large = len(cells) >= _LARGE
        if to_hidden <= min(to_open, _NEAR):
            self._name(cells, "H", is_sure=2 * to_hidden < to_open)
        elif not is_large and to_hidden <= to_open <= 2 * _ALIKE:
            self._name(cells, "H", is_sure=False)
        else:
            is_plainly_open = 2 * to_open < min(to_hidden, 2 * _ALIKE)
            is_unlike_hidden = bool(self._hidden) and to_hidden > _NEAR
            self._name(cells, "0", is_plainly_open or (is_large and is_unlike_hidden))
            self._conflicts = len(find_conflicts(self._board, self._letters, self._cut))

    def _objects(self, cell: int, supposed: list[str]) -> bool:
        letter = supposed[cell]
        if letter not in NUMBERS:
            return letter in ("F", "H")
        room = [other for other in self._board.neighbours(cell) if supposed[other] not in NUMBERS]
        return len(room) < int(letter) and cell not in self._on_cut

    def _name(self, cells: list[int], letter: str, is_sure: bool) -> None:
        self.looks.append(Look(cells, letter, is_sure))
        for cell in cells:
            self._letters[cell] = letter
        samples = self._open if letter == "0" else self._hidden
        if is_sure and (len(cells) >= _LARGE or len(samples) < _MOST_SAMPLES):
            samples += samples_of(self._tiles, cells)

    def _gap(self, cells: list[int], others: list[Tile]) -> int:
        """Tell how far a region's look is from some tiles: the middle one of a few cells' gaps."""
        few = cells[:: 1 + len(cells) // 3]
        gaps = sorted([gap_to_nearest(self._tiles[cell], others) for cell in few])
        return gaps[(len(gaps) - 1) // 2]


def _joined(looks: list[Look], tiles: list[Tile]) -> list[Look]:
    """Join the regions that look alike and were read alike."""
    joined: list[Look] = []
    for look in looks:
        for other in joined:
            is_alike = look_gap(tiles[look.cells[0]], tiles[other.cells[0]]) <= _ALIKE
            if is_alike and (other.letter, other.is_sure) == (look.letter, look.is_sure):
                other.cells.extend(look.cells)
                break
        else:
            joined.append(look)
    return joined
