"""What the look-ahead goes by, beside the oracle."""

import pytest

from minesweeper.base.tasks import finish
from minesweeper.solver.counting.weighing import weigh_position
from minesweeper.solver.guessing.lookahead import survival_of_two
from minesweeper.solver.guessing.prospects import prospects
from minesweeper.solver.guessing.toss_risk import toss_risks
from tests.support import oracle
from tests.support.guesses import position_with_open


def weighed(picture):
    return finish(weigh_position(position_with_open(picture)))


@pytest.mark.parametrize(
    ("picture", "rating"),
    [
        pytest.param(". # # * #\n# # # # #", 1, id="three safe cells"),
        pytest.param(". # * # #", 1 - 0.2 / 3, id="one safe cell"),
        pytest.param("# . . * # * # #", 1 - 1 / 4, id="a safe cell that tells nothing"),
        pytest.param(". *", 1, id="only mines"),
    ],
)
def test_a_position_is_rated_by_the_cells_that_could_tell_something(picture, rating):
    assert prospects(weighed(picture)) == pytest.approx(rating)


def test_a_cell_that_could_wall_in_a_box_has_a_part_in_its_risk():
    picture = "* # # #\n# * # #\n# # * #"
    position, witness = position_with_open(picture), 10
    fitting = oracle.layouts(position)
    lost_in_box = [mines for mines in fitting if {0, 5, witness} <= mines and not {1, 4} & mines]
    risks = finish(toss_risks(finish(weigh_position(position)), [0]))
    assert risks[witness] == pytest.approx(len(lost_in_box) / len(fitting)) != 0


def test_surviving_two_guesses_in_a_bare_strip():
    # A 0 frees the next cell. After a 1, the only mine is known.
    assert finish(survival_of_two(weighed("# # * #"), 0)) == pytest.approx(3 / 4)
