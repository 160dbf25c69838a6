"""Where one game's time went, which clicks it could have saved, and what its lapses cost."""

from dataclasses import replace

import pytest
from hypothesis import given

from minesweeper.base.tasks import finish
from minesweeper.coaching.breakdown import break_down
from minesweeper.coaching.moments import find_moments
from minesweeper.rules.move import Move
from minesweeper.rules.recording import Recording
from minesweeper.rules.shapes import WrappedBoard
from minesweeper.solver.review import review
from minesweeper.text.review import move_comment
from tests.support import shared
from tests.support.pictures import layout_of
from tests.support.samples import BOARD, lost_game
from tests.support.simulated import Habits, simulated_game
from tests.support.strategies import recordings

# From the top left this opens to:  0 0 1 # # # # # # #
#                                   0 0 1 # # # # # # #
#                                   1 1 2 # # # # # # #
#                                   # # # # # # # # # #
WIDE = """
    . . . . . . * . . *
    . . . * . . . . * .
    . . . . . * . . . .
    * . . * . . . * . .
"""


def played(picture, *clicks):
    """Opens the top left. Each click is its kind, row and column, and the time before it."""
    layout, moves = layout_of(picture), [Move(0, "reveal", 0)]
    for kind, row, column, ms in clicks:
        moves.append(Move(moves[-1].ms + ms, kind, layout.board.cell_at(row, column)))
    return Recording(layout, moves, 0)


def studied(recording):
    return finish(break_down(finish(review(recording))))


def causes(breakdown):
    return [(click.cause, click.ms) for click in breakdown.timing.clicks]


def lapses(breakdown):
    return [(lapse.index, lapse.cause) for lapse in breakdown.lapses]


def test_each_click_has_the_first_cause_that_fits():
    breakdown = studied(
        played(
            WIDE,
            ("reveal", 2, 3, 900),  # The 1-1 pattern.
            ("reveal", 2, 3, 100),
            ("reveal", 3, 2, 800),
            ("flag", 0, 6, 700),
            ("flag", 1, 8, 600),
            ("flag", 3, 9, 500),
            ("flag", 3, 9, 400),
            ("reveal", 2, 8, 300),
        )
    )
    assert causes(breakdown) == [
        ("patterns", 900),
        ("waste", 100),
        ("patterns", 800),
        ("searching", 700),
        ("flags", 600),
        ("waste", 500),
        ("waste", 400),
        ("guessing", 300),
    ]


def test_the_right_press_of_a_chord_with_both_buttons_is_no_waste():
    breakdown = studied(
        played(BOARD, ("flag", 1, 3, 300), ("flag", 1, 2, 200), ("chord", 1, 2, 50))
    )
    assert causes(breakdown) == [("flags", 300), ("guessing", 250)]
    figures = breakdown.review.figures
    assert (figures.left_clicks, figures.right_clicks, figures.chord_clicks) == (1, 1, 1)


@given(recordings())
def test_the_causes_add_up_to_the_time_and_are_of_the_clicks_that_count(recording):
    breakdown = studied(recording)
    made = [index for index in breakdown.clicks.made if recording.moves[index].kind != "validate"]
    if breakdown.timing.clicks:
        assert sum(breakdown.timing.ms_by_cause().values()) == breakdown.review.figures.time_ms
    assert len(made) == breakdown.review.figures.clicks


@shared.each("game", shared.GAMES)
def test_so_they_do_in_real_games(game):
    breakdown = studied(shared.recording_of(game))
    assert sum(breakdown.timing.ms_by_cause().values()) == breakdown.review.figures.time_ms


@pytest.mark.parametrize("pace_ms", [200, 2000])
def test_the_five_slowest_clicks_are_stops_at_any_pace(pace_ms):
    breakdown = studied(simulated_game(1, Habits(pace_ms, jump=8, is_lucky=True), "expert"))
    longest = sorted(breakdown.timing.clicks, key=lambda click: -click.ms)[:5]
    guesses = set(breakdown.review.unproven())
    assert set(breakdown.stops()) - guesses == {click.index for click in longest} - guesses
    assert breakdown.first_stop() == longest[0].index


def test_a_game_at_an_even_pace_has_no_slow_click():
    game = simulated_game(1, Habits(is_lucky=True))
    even = [replace(move, ms=4000 * index) for index, move in enumerate(game.moves)]
    assert studied(replace(game, moves=even)).timing.slowest == []


# From the top left this opens to:  0 0 1 # #
#                                   0 0 1 # #
#                                   0 0 1 1 1
#                                   0 0 0 0 0   and the 1 at the corner shows the mine.
CORNER = """
    . . . . . .
    . . . * . *
    . . . . . .
    . . . . . .
"""


def test_a_chord_is_named_where_it_would_have_saved_clicks():
    reveals = [("reveal", 1, 4, 300), ("reveal", 0, 3, 300), ("reveal", 0, 4, 300)]
    assert studied(played(CORNER, *reveals)).clicks.missed_chords == []
    flags = [("flag", 1, 3, 300), ("flag", 1, 5, 300)]
    run = [("reveal", 1, 4, 300), ("reveal", 0, 3, 300), ("reveal", 0, 4, 300), ("reveal", 0, 5, 9)]
    (chord,) = studied(played(CORNER, *flags, *run)).clicks.missed_chords
    assert (chord.index, divmod(chord.clue, 6), chord.saved) == (4, (1, 4), 2)


def test_no_chord_is_named_whose_mines_were_not_plain_to_see():
    lucky = [("reveal", 0, 3, 300), ("reveal", 0, 4, 300), ("reveal", 1, 4, 300)]
    assert studied(played(BOARD, *lucky)).clicks.missed_chords == []


def test_a_flag_is_used_once_a_chord_relies_on_it():
    clicks = [("flag", 1, 3, 300), ("flag", 1, 5, 300), ("chord", 1, 2, 300)]
    assert studied(played(CORNER, *clicks)).clicks.unused_flags == {2}


def test_a_needless_guess_is_judged_where_it_was_made():
    near, far = (studied(played(WIDE, ("reveal", *at, 300))) for at in ((0, 3), (1, 7)))
    assert (lapses(near), lapses(far)) == ([(1, "missed")], [(1, "risk")])
    assert [(m.topic, m.is_mistake) for m in finish(find_moments(near))] == [("1-1", True)]
    assert (finish(find_moments(far)), far.mistakes(), near.mistakes()) == ([], [], [1])
    assert far.lapses[0].cost == far.review.judgements[1].chance
    assert move_comment(far, 1).endswith("%, with the closest safe cell four cells away.")


def test_on_a_wrapped_board_near_goes_round_the_edge_and_the_pointer_does_not():
    board = WrappedBoard(12, 10)
    corners = board.cell_at(0, 0), board.cell_at(8, 11)
    assert (board.distance(*corners), board.screen_distance(*corners)) == (2, 11)


def test_a_needless_guess_in_the_first_tenth_is_a_risk_wherever_it_is():
    deep = WIDE + "* . . * . . * . . *\n" * 12
    breakdown = studied(played(deep, ("reveal", 0, 3, 300)))
    assert (lapses(breakdown), "in the opening" in move_comment(breakdown, 1)) == (
        [(1, "risk")],
        True,
    )


@pytest.mark.parametrize(("ms", "cause"), [(150, "slip"), (900, "missed")])
def test_a_provable_mine_beside_a_safe_cell_is_a_slip_only_in_haste(ms, cause):
    breakdown = studied(played(CORNER, ("reveal", 1, 3, ms)))
    assert [(lapse.cause, lapse.cost) for lapse in breakdown.lapses] == [(cause, 1)]


POOR = "* . . . . . . . . .\n. . . . . . * . * .\n. . . . . . . . . ."


def test_a_poor_guess_costs_the_same_whether_or_not_it_lost():
    layout = layout_of(POOR)
    lost, spared, safest = (
        studied(Recording(layout, [Move(0, "reveal", 1), Move(500, "reveal", cell)]))
        for cell in (0, 2, 29)
    )
    assert lapses(lost) == lapses(spared) == [(1, "poor-guess")]
    assert lost.lapses[0].cost == spared.lapses[0].cost == pytest.approx(1 / 5 - 2 / 24)
    assert safest.lapses == []


def test_in_an_endgame_the_cost_is_the_exact_loss_of_winning_chance():
    layout = layout_of("* . . . . .")
    breakdown = studied(Recording(layout, [Move(0, "reveal", 1), Move(500, "reveal", 2)]))
    assert [lapse.cost for lapse in breakdown.lapses] == [0.5]  # Perfect play would always win.


def test_in_a_fair_game_a_forced_guess_costs_nothing_and_a_strict_needless_one_all():
    poor = Recording(layout_of(POOR), [Move(0, "reveal", 1), Move(500, "reveal", 2)])
    assert studied(replace(poor, fair="lenient")).lapses == []
    needless = replace(played(BOARD, ("reveal", 1, 3, 900)), fair="strict")
    assert [lapse.cost for lapse in studied(needless).lapses] == [1]


def test_mistakes_are_oversights_and_a_hasty_validate_and_the_fatal_one_comes_first():
    hasty, lost = studied(played(BOARD, ("validate", 0, 0, 500))), studied(lost_game())
    assert (lost.mistakes(), lost.first_stop(), hasty.mistakes()) == ([2, 5], 5, [1])
    assert studied(played(BOARD)).first_stop() is None
