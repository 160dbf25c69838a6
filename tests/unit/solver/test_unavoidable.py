"""Unavoidable groups, beside a search of every set of cells."""

import random
from collections import Counter

from minesweeper.base.tasks import finish
from minesweeper.formats.content import recording_of
from minesweeper.solver.counting.weighing import weigh_position
from minesweeper.solver.guessing.unavoidable import GroupFinder
from minesweeper.solver.hint import find_hint
from minesweeper.solver.review import review
from minesweeper.text.hints import hint_captions
from minesweeper.text.verdicts import summary
from tests.support import oracle, shared
from tests.support.guesses import BOX, late_position, position_with_open
from tests.support.pictures import game_on
from tests.support.reading import read_file

WITH_A_BOX = [
    position_with_open(picture)
    for picture in (
        "*#...\n#*...\n..*..",
        "*#..#\n#*...\n..*..",
        "*#*..\n#*#..\n..*..",
        "*#...\n#*...\n..#.*",
        "*##..\n#*#..\n..*..",
    )
]


def groups_in(position):
    weighing = finish(weigh_position(position))
    finder = GroupFinder(weighing)
    undecided = [
        cell for cell, chance in enumerate(weighing.chances()) if chance not in (None, 0, 1)
    ]
    return {cell: finish(finder.group_of(cell)) for cell in undecided}


def test_the_groups_are_those_that_trying_every_set_of_cells_finds():
    choose, names = random.Random(1), Counter()
    for position in [*WITH_A_BOX, *(late_position(choose) for _ in range(3000))]:
        found, fitting = groups_in(position), oracle.layouts(position)
        expected = oracle.unavoidable_groups(position)
        if expected == [set(found)] and 0 not in oracle.odds(position) and len(fitting) > 2:
            expected = []  # All that is left, with no safe cell, is not worth a name.
        for cell, group in found.items():
            assert ([set(group.cells)] if group else []) == [g for g in expected if cell in g]
        groups = {group for group in found.values() if group}
        for group in groups:
            ways = {frozenset(mines & set(group.cells)) for mines in fitting}
            assert {len(way) for way in ways} == {group.mine_count}
            assert (frozenset(group.one_of_two_layouts) in ways) == (len(ways) == 2)
            names[group.name] += 1
        even = finish(GroupFinder(finish(weigh_position(position))).two_way_groups(99))
        assert set(even) == {group for group in groups if group.one_of_two_layouts}
    assert names.keys() == {"coin toss", "2x2 box", "linked pairs", "pocket"}


def test_a_pocket_of_sixteen_cells_is_found_while_cells_are_safe_elsewhere():
    position = position_with_open("""
        # * # # * . . #
        # # # # * . . .
        # # * # * . . .
        # # # # * . . .
        * * * * * . . .
        . . . . . . . .
    """)
    pocket = groups_in(position)[0]
    assert (pocket.name, len(pocket.cells), pocket.mine_count) == ("pocket", 16, 2)


def test_linked_pairs_stand_or_fall_together():
    position = position_with_open("* . # . " * 3 + "* . #")
    pairs = groups_in(position)[0]
    assert (pairs.name, pairs.one_of_two_layouts, len(pairs.cells)) == (
        "linked pairs",
        (0, 4, 8, 12),
        8,
    )


def verdict_on(picture, start, fatal):
    game = game_on(picture)
    game.reveal(*start)
    game.reveal(*fatal)
    judged = finish(review(game.recording))
    assert judged.judgements[-1].safe
    return judged.verdict, summary(judged)


def test_losing_in_a_box_is_bad_luck_though_safe_cells_remained():
    assert verdict_on(BOX, (4, 0), (0, 0)) == (
        "bad luck",
        "Bad luck: that was a 2x2 box, which no number could ever have settled.",
    )


def test_a_hint_shows_both_layouts_of_a_box_and_the_mine_that_walls_it_in():
    position = position_with_open("""
        * # . . .
        # * . . .
        . . * . .
    """)
    (caption,) = hint_captions(position, finish(find_hint(position)))
    marked = {
        mark: [c for c in caption.marks if caption.marks[c] == mark]
        for mark in caption.marks.values()
    }
    assert marked == {
        "starred": [0],
        "dotted": [6],
        "striped": [1, 5],
        "circled": [2, 7, 10, 11],
        "mine": [12],
    }
    assert "2x2 box" in caption.text


@shared.needs_data
def test_the_box_that_a_player_was_blamed_for():
    save = read_file((shared.DATA / "unavoidable-box.json").read_bytes())
    judged = finish(review(recording_of(save)))
    assert (judged.verdict, judged.judgements[-1].group.name) == ("bad luck", "2x2 box")
