"""A whole board in one integer, a hexadecimal digit to a cell.

Under Brython an operation on such an integer costs about as much as five on single cells, so the
solver reasons about all cells at once. Written in hexadecimal, the integer reads like the board,
with one spare digit before each row to stop sums from spilling over the edge.

A *set* of cells has the digit 1 on each of them.
"""

from __future__ import annotations

from minesweeper.rules.board import Board


class Lanes:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.price = 3 + board.area // 100  # Of a round of deduction, in `Budget`'s units.
        self.all = int(("0" + "1" * board.width) * board.height, 16)
        self._spare = int(("f" + "0" * board.width) * board.height, 16)
        self._centre = centre = 4 * (board.width + 2)
        kernel = 0
        for down, right in board.offsets:
            kernel += 1 << centre - 4 * (down * (board.width + 1) + right)
        seams = self._seams()
        top_bit = centre + 3
        cells_only = self.all * 15

        # Closures, because these are the innermost calls and Brython is slow at attributes.
        def across_seams(cells: int) -> int:
            total = 0
            for sources, shift in seams:
                total += (cells & sources) << shift if shift > 0 else (cells & sources) >> -shift
            return total

        def around(cells: int) -> int:
            """For every cell, how many of its neighbours are in the set."""
            sums = cells * kernel + across_seams(cells) if seamed else cells * kernel
            return sums >> centre & cells_only

        def reach_eight(cells: int, bias: int) -> int:
            """Where neighbours in the set, plus the bias, make 8. Intersect this with a set."""
            return cells * kernel + (bias + across_seams(cells) if seamed else bias) >> top_bit

        seamed = len(seams) > 0
        self.around = around
        self.reach_eight = reach_eight
        self._sevens = self.all * 7
        self.any_bias = self.bias(self._sevens)
        self.degrees = around(self.all)

    def bias(self, digits: int) -> int:
        """Digits made ready for `reach_eight`."""
        return digits << self._centre

    def touching(self, cells: int, among: int) -> int:
        """Those of `among` that touch any of `cells`."""
        return self.reach_eight(cells, self.any_bias) & among

    def pack(self, values: list[int]) -> int:
        """From one value per cell; -1 becomes f."""
        width = self.board.width
        digits = ""
        for start in range(0, len(values), width):
            digits = digits + "0"
            for value in values[start : start + width]:
                digits = digits + "0123456789abcdef"[value]  # `join` is slower in Brython.
        return int(digits, 16)

    def digits(self, packed: int) -> str:
        """One digit per cell; none may be f."""
        return hex(packed + self._spare).replace("0xf", "").replace("f", "")

    def one(self, cell: int) -> int:
        return 1 << self._bit(cell)

    def set_of(self, cells: list[int]) -> int:
        values = [0] * self.board.area
        for cell in cells:
            values[cell] = 1
        return self.pack(values)

    def cells(self, cell_set: int) -> list[int]:
        cells = []
        cell = -1
        for gap in self.digits(cell_set).split("1")[:-1]:
            cell = cell + len(gap) + 1
            cells.append(cell)
        return cells

    def count(self, cell_set: int) -> int:
        return hex(cell_set).count("1")

    def nonzero(self, counts: int) -> int:
        """The set of cells whose count, from 0 to 8, is not 0."""
        return counts + self._sevens >> 3 & self.all

    def exceeding(self, first: int, second: int) -> int:
        """The set of cells whose first count is above their second; both are from 0 to 8."""
        sevens = self._sevens
        low_bits_exceed = sevens + (first & sevens) - (second & sevens)
        return ((first | low_bits_exceed) & ~second) >> 3 & self.all

    def _bit(self, cell: int) -> int:
        board = self.board
        return 4 * (board.area + board.height - 2 - cell - cell // board.width)

    def _seams(self) -> list[tuple[int, int]]:
        """Cells that touch across an edge of the board: sets of them, and how far they reach."""
        board = self.board
        seams = []
        for rows in _bands(board.height):
            for columns in _bands(board.width):
                row, column = rows[0], columns[0]
                cell = row * board.width + column
                near = [board.cell_at(row + down, column + right) for down, right in board.offsets]
                for other in board.neighbours(cell):
                    if other not in near:
                        sources = self.set_of([r * board.width + c for r in rows for c in columns])
                        seams.append((sources, self._centre + self._bit(other) - self._bit(cell)))
        return seams


def _bands(length: int) -> list[range]:
    """The first, the middle and the last rows or columns. Within a band, cells have equal steps."""
    bands = [range(1), range(1, length - 1), range(max(1, length - 1), length)]
    return [band for band in bands if len(band) > 0]


_CACHED_SIZES = 8
_cache: dict[str, Lanes] = {}


def lanes_for(board: Board) -> Lanes:
    """Lanes are slow to set up, and a player keeps to a few sizes."""
    key = f"{board.shape} {board.width} {board.height}"
    if key not in _cache:
        if len(_cache) >= _CACHED_SIZES:
            _cache.clear()
        _cache[key] = Lanes(board)
    return _cache[key]
