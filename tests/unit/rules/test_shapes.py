"""A new shape either works everywhere, or fails as soon as it is used."""

from itertools import combinations

import pytest

from minesweeper.base.tasks import finish
from minesweeper.rules.board import Board, UnsupportedShapeError
from minesweeper.rules.layout import Layout
from minesweeper.rules.recording import Recording
from minesweeper.solver.odds import find_odds


class Cylinder(Board):
    def _cell_past_edge(self, row, column):
        return self.cell_at(row, column % self.width)


class SidesOnly(Board):
    offsets = ((-1, 0), (0, -1), (0, 1), (1, 0))


class OffsetRows(Board):
    def _steps_from(self, row, column):
        lean = row % 2
        places = [(row, column - 1), (row, column + 1)]
        places += [(row + down, column + lean + right) for down in (-1, 1) for right in (-1, 0)]
        cells = [self.cell_at(*place) for place in places]
        return [cell - row * self.width - column for cell in cells if cell is not None]


class OffsetRowsCellByCell(Board):
    def __init__(self, width, height):
        super().__init__(width, height)
        self.steps = [OffsetRows._steps_from(self, *self.locate(cell)) for cell in range(self.area)]


class KnightsMoves(Board):
    offsets = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


class OneWay(Board):
    offsets = ((0, 1), (1, 0))


def position_of_card(shape):
    layout = Layout(shape(4, 4), [3, 6, 12])
    return Recording(layout, [], 7).opened().replay().position()


@pytest.mark.parametrize("shape", [Cylinder, SidesOnly])
def test_other_edges_and_fewer_neighbours_get_exact_odds(shape):
    position = position_of_card(shape)
    hidden = [cell for cell, number in enumerate(position.shown) if number < 0]
    fitting = [
        mines
        for mines in combinations(hidden, 3)
        if all(
            number in (-1, len(set(position.board.neighbours(cell)) & set(mines)))
            for cell, number in enumerate(position.shown)
        )
    ]
    chances = finish(find_odds(position)).chances
    for cell in hidden:
        assert chances[cell] == pytest.approx(
            sum(cell in mines for mines in fitting) / len(fitting)
        )


@pytest.mark.parametrize("shape", [OffsetRows, OffsetRowsCellByCell, KnightsMoves, OneWay])
def test_a_shape_that_would_be_miscounted_fails_loudly(shape):
    with pytest.raises(UnsupportedShapeError, match=shape.__name__):
        finish(find_odds(position_of_card(shape)))
