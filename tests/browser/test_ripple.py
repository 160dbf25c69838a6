import pytest
from playwright.sync_api import expect

OPEN = "[class*=number]"


@pytest.fixture
def rippling(frozen):
    frozen.visit_board("." * 12 + "*.", start=None).cell(0, 0).click()
    return frozen


def test_it_spreads_ring_by_ring_from_the_click(frozen):
    frozen.visit("board=9x9/0").cell(4, 4).click()
    frozen.is_in("won")
    for side in (1, 3, 5, 7):
        assert frozen.count(OPEN) == side * side
        expect(frozen.grid).to_have_attribute("aria-busy", "true")
        frozen.page.clock.run_for(45)


def test_it_is_over_within_a_second_on_any_board(frozen):
    frozen.visit("board=1x300/0").cell(0, 0).click()
    frozen.page.clock.run_for(400)
    assert 100 < frozen.count(OPEN) < 200
    frozen.page.clock.run_for(600)
    assert frozen.picture() == ["0"] * 300


def test_it_is_instant_with_reduced_motion(frozen):
    frozen.page.emulate_media(reduced_motion="reduce")
    frozen.visit("board=9x9/0").cell(4, 4).click()
    assert frozen.count(OPEN) == 81


def test_input_works_meanwhile_but_an_unpainted_cell_is_only_painted(rippling):
    rippling.cell(0, 12).click(button="right")
    rippling.cell(0, 11).click(button="right")
    assert (rippling.count(OPEN), rippling.count(".flagged")) == (2, 1)
    rippling.page.clock.run_for(1000)
    rippling.sees("000000000001F#")


@pytest.mark.parametrize("button", ["new-game", "undo"])
def test_a_new_game_or_an_undo_cancels_it(rippling, button):
    rippling[button].click()
    rippling.settle()
    rippling.page.clock.run_for(1000)
    assert rippling.count(OPEN) == 0
