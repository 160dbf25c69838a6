"""Positions and boards as people paste them."""

import json

import pytest

from minesweeper.formats.boards.position_text import write_position
from minesweeper.formats.content import recording_of
from minesweeper.formats.excerpts import write_excerpt_address
from minesweeper.rules.bbbv import bbbv_of
from minesweeper.rules.board import Board
from minesweeper.rules.excerpt import Excerpt
from minesweeper.rules.shapes import WrappedBoard
from tests.support import shared
from tests.support.reading import read_file, read_text
from tests.support.refusals import refused

GRID = "1HHH\n12HH\n01HF"
WITH_TOTAL = {
    "fence": f"Safe?\nI tried\n4 things\na\nb\nc\n```\n4x3x2\n{GRID}\n```\nThanks, 1HHH!",
    "fence with a language": f"~~~text\n4x3x2\n{GRID}\n~~~",
    "fence in a chat": f"```4x3x2\n{GRID}```",
    "open fence": f"```\n4x3x2\n{GRID}",
    "quoted": "Somebody wrote:\n> 4x3x2\n> 1HHH\n> 12HH\n> 01HF\nNo idea.",
    "size over a fence": f"4x3x2\n```\n{GRID}\n```",
    "size over emoji": "4x3x2\n1️⃣⬛⬛⬛\n1️⃣2️⃣⬛⬛\n⬜1️⃣⬛🚩",
    "under a quote": f"> Is this\n> a guess?\n4x3x2\n{GRID}",
    "under tildes": f"~~~ My board ~~~\n4x3x2\n{GRID}",
    "numbers": f"4 3 2\n{GRID}",
    "numbers with the rows first": f"3 4 2\n{GRID}",
    "numbers and a rule": f"Help\n4, 3, 2\n-------\n{GRID}",
    "analysis link": "Try https://example.org/?board=4x3x2&analysis=aeadaaaclUlsTblS2 now",
    "our link": "https://example.org/#analyse=4x3/2:1HHH12HH01HF",
}
WITHOUT_TOTAL = {
    "bare": GRID,
    "titled": "My game\n1 . . .\n1 2 . .\n0 1 . f",
    "under its sides": f"4x3\n{GRID}",
    "unknown total": f"4x3x?\n{GRID}",
    "boxes": "+---+---+---+---+\n| 1 | ? | ? | ? |\n+---+---+---+---+\n| 1 | 2 | ? | ? |\n"
    "+---+---+---+---+\n|   | 1 | ? | F |\n+---+---+---+---+",
    "frame": "┌─────────┐\n│ 1 # # # │\n│ 1 2 # # │\n│ 0 1 # F │\n└─────────┘",
    "markdown table": "|1|?|?|?|\n|:-:|:-:|:-:|:-:|\n|1|2|?|?|\n|0|1|?|F|",
    "bars between": "1|?|?|?\n-+-+-+-\n1|2|?|?\n-+-+-+-\n0|1|?|F",
    "labels": "   a b c d\n1  1 ? ? ?\n2  1 2 ? ?\n3  0 1 ? F",
    "ruled labels": "  | 0 1 2 3\n--+--------\n0 | 1 ? ? ?\n1 | 1 2 ? ?\n2 | 0 1 ? F",
    "emoji": "1️⃣⬛⬛⬛\n1️⃣2️⃣⬛⬛\n⬜1️⃣⬛🚩",
    "emoji with white for hidden": "1️⃣⬜⬜⬜\n1️⃣2️⃣⬜⬜\n0️⃣1️⃣⬜🚩",
    "array": "[[1, 10, 10, 10],\n [1, 2, 10, 10],\n [0, 1, 10, 11]]",
}
BOARDS = {
    "names": "||:one:||||:bomb:||||:two:||\n||:one:||||:two:||||:bomb:||",
    "a bot's post": "3x2, 2 :bomb:\n|| 1️⃣ || || 💥 || || 2️⃣ ||\n1️⃣ ||2️⃣|| ||:boom:||\nGood luck!",
    "minegauler": '{"type": "regular", "x_size": 3, "y_size": 2, "mine_coords": [[1, 0], [2, 1]], '
    '"per_cell": 1, "reach": 8}',
    "older minegauler": '{"x_size": 3,\n"y_size": 2,\n"mine_coords": [[1, 0], [2, 1]]}',
    "under numbers": "3 2 2\n.*.\n..*",
    "fenced and ruled": "```\n+-----+\n|. * .|\n|. . *|\n+-----+\n```",
}
MINEGAULER = json.loads(BOARDS["minegauler"])


def as_text(content):
    return write_position(content).decode().strip()


@pytest.mark.parametrize("kind", WITH_TOTAL)
def test_a_position_with_its_total(kind):
    assert as_text(read_text(WITH_TOTAL[kind])) == f"4x3x2\n{GRID}"


@pytest.mark.parametrize("kind", WITHOUT_TOTAL)
def test_a_grid_with_no_header_is_an_excerpt(kind):
    saved = WITHOUT_TOTAL[kind].replace("\n", " \r\n").encode("utf-16")
    assert read_file(saved) == Excerpt(Board(4, 3), "1HHH12HH01HF")


@pytest.mark.parametrize("kind", BOARDS)
def test_a_board(kind):
    layout = read_text(BOARDS[kind]).layout
    assert (str(layout.size), layout.mines) == ("3x2/2", [1, 5])


def test_three_numbers_are_a_row_unless_they_fit_the_rows_under_them():
    assert as_text(read_text("1 1 1\n? ? ?\n? ? ?")) == "3x3x?\n111\nHHH\nHHH"
    assert as_text(read_text("3 2 1\n1 1 1\n? ? ?")) == "3x2x1\n111\nHHH"


@pytest.mark.parametrize(
    "grid", ["H 1 2 3\n1 H H H\n2 H H H\n3 H H H", "1 F 1 0\n1 1 1 0\n0 0 0 0"]
)
def test_cells_are_taken_neither_for_labels_nor_for_hex(grid):
    assert read_text(grid).rows() == grid.replace(" ", "").split()


@pytest.mark.parametrize("text", [f"4x3 cut=top\n{GRID}", f"4x3x? cut=top\n```\n{GRID}\n```"])
def test_a_cut_is_never_dropped(text):
    assert read_text(text).cut == ("top",)


def test_the_largest_grid_needs_no_header():
    assert read_text(("1" + "H" * 299 + "\n") * 300).board == Board(300, 300)


def test_an_analysis_link_has_its_flags_counted_off_the_numbers():
    """It stores a flag, a 0 and a hidden cell of the kind that is counted off too."""
    assert as_text(read_text("?analysis=adabaaac2bO")) == "3x1x2\nF2H"


@pytest.mark.parametrize("total", [None, 3])
@pytest.mark.parametrize("cut", [(), ("top", "left")])
def test_an_excerpt_reads_back_from_its_text_and_its_link(total, cut):
    excerpt = Excerpt(Board(4, 3), "1HHH12HH01HF", total, cut)
    assert read_text(f"See http://example.org/#{write_excerpt_address(excerpt)}.") == excerpt
    assert as_text(read_file(write_position(excerpt))) == as_text(excerpt)


def test_a_link_keeps_a_wrapped_board():
    excerpt = Excerpt(WrappedBoard(4, 3), "1HHHHHHHHHHH", 2)
    assert read_text(f"http://example.org/#{write_excerpt_address(excerpt)}") == excerpt


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1HHH\n12H\n01HH", "Row 2 has 3 cells, not 4"),
        (f"HHHZ\n{GRID}", 'Row 1 has "z"'),
        (f"HH\n{GRID}", "Row 1 has 2 cells, not 4"),
        ("1️⃣⬛⬛⬛⬛⬛\n1️⃣⬛⬛⬛⬛⬛\n⬛⬛⬛⬛⬛❓", "Row 3 has"),
        ("a b c d\n|\n|", "format is unknown"),
        (f"4 5 2\n{GRID}", "3 rows, not 5"),
        (f"4 3 12\n{GRID}", "from 0 to 11"),
        (f"4x3x? cut=up\n{GRID}", 'or left, not "up"'),
        ("http://example.org/#analyse=4x3:1HHH", "4x3 takes 12 cells"),
        ("http://example.org/?analysis=aeadaaaclUls", "cut off or damaged"),
        ("http://example.org/?analysis=aeadaaac" + "j" * 9000, "cut off or damaged"),
        ("http://example.org/?analysis=aaadaaacb", "from 1 to 300"),
        ("||:one:||||:bomb:||\n||:one:||||:cat:||\n||:zero:||||:zero:||", 'Row 2 has ":"'),
        ("||:two:||||:bomb:||\n||:one:||||:one:||", "The 2 at row 1, column 1 does not fit"),
        (json.dumps(MINEGAULER | {"type": "split-cell"}), 'its type is "split-cell"'),
        (json.dumps(MINEGAULER | {"reach": 24}), 'its reach is "24"'),
        (json.dumps(MINEGAULER | {"mine_coords": [[1, 0], [1, 0]]}), "repeated"),
        (json.dumps(MINEGAULER | {"mine_coords": [[3, 0]]}), "off the 3x2 board"),
        (json.dumps(MINEGAULER | {"mine_coords": [[1]]}), "mine_coords"),
    ],
    ids=lambda value: value[-24:],
)
def test_refusals_name_their_cause(text, cause):
    with refused(cause):
        read_text(text)


@shared.each("case", shared.PASTED)
def test_what_people_paste(case):
    content, right = read_file((shared.DATA / "pasted" / case["file"]).read_bytes()), case["right"]
    if "position" in right:
        total = right["position"]["mine_count"] or "?"
        assert as_text(content).split() == [f"8x8x{total}", *right["position"]["rows"]]
    else:
        layout = recording_of(content).layout
        assert (shared.places(layout), bbbv_of(layout).total) == (right["mines"], right["bbbv"])
