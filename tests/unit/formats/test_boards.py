import json

import pytest
from hypothesis import given

from minesweeper.formats.address import write_address
from minesweeper.formats.boards.tatham import write_id
from minesweeper.formats.content import recording_of
from minesweeper.formats.writing import write_file
from minesweeper.rules.bbbv import bbbv_of
from minesweeper.rules.board import Board
from minesweeper.rules.figures import measure
from minesweeper.rules.layout import Layout
from minesweeper.rules.position import Position
from minesweeper.rules.recording import Recording
from minesweeper.rules.shapes import WrappedBoard
from tests.support import shared
from tests.support.pictures import layout_of
from tests.support.reading import read_file, read_text
from tests.support.refusals import refused
from tests.support.replays import essence
from tests.support.samples import BOARD, lost_game
from tests.support.strategies import layouts, recordings

METASWEEPER = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nrows: 2\ncolumns: 3\nmines: 2\n\n"
EMOJI_BLOCKS = "[real]\n1️⃣💣2️⃣\n1️⃣2️⃣💣\n[view]\n1️⃣⬜🚩\n1️⃣⬜❓"
TEXTS = {
    "picture": ".*.\n..*\n",
    "hex": "03 02 00 02\n01 00 02 01\n",
    "id": "3x2:0,0,u44\n",
    "link": "http://example.org/#id=3x2:0,0,u44\n",
    "position": "3x2x2\n1HF\n1?.\n",
    "digits": "1*2\n12*\n",
    "zeros": "0 * 0\n0 0 *\n",
    "tatham": "https://example.org/puzzles/js/mines.html#3x2%3A0%2C0%2Cu44\n",
    "pttacg": "https://example.org/calculator/?b=32&m=8g&c=01\n",
    "llama": "Try <https://example.org/#/game/zini-explorer?b=32&m=8g>.\n",
    "metasweeper": f"{METASWEEPER}[real]\n1*2\n12*\n",
    "view": f"{METASWEEPER}[view]\n1U#\n1?@\n",
    "minesweepr": "3x2x1\n.1x\n.1x\n",
    "array": "3x2x2\n[[1, 10, 11],\n [1, 10, 10]]\n",
    "rawvf": write_file(lost_game(), "a.rawvf").decode(),
}
HABITS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "upper": lambda text: text.upper().encode(),
    "lower": lambda text: text.lower().encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", " \t\n\n")).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    **{
        f"title {title}": lambda text, title=title: f"{title}\n{text}".encode("cp1252")
        for title in (
            "Café board, no. 2",
            "[Expert]",
            "# saved",
            "12:30",
            "2026",
            "bad face",
            "3x2",
        )
    },
}


def meaning(content):
    if isinstance(content, Position):
        return content.board.width, content.mine_count, content.shown, content.flags
    return essence(recording_of(content))


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("kind", TEXTS)
def test_text_as_people_save_it_reads_like_a_clean_file(kind, habit):
    clean = meaning(read_text(TEXTS[kind]))
    assert meaning(read_file(HABITS[habit](TEXTS[kind]), "wrong.avf")) == clean


@pytest.mark.parametrize(
    "kind",
    ["picture", "hex", "id", "link", "digits", "zeros", "tatham", "pttacg", "llama", "metasweeper"],
)
def test_each_board_format_means_the_same_board(kind):
    assert meaning(read_text(TEXTS[kind])) == ("flat", "3x2/2", [1, 5], [])


@pytest.mark.parametrize("kind", ["position", "view", "array"])
def test_a_position_has_numbers_and_flags(kind):
    flags = [False, False, True, False, False, False]
    assert meaning(read_text(TEXTS[kind])) == (3, 2, [1, -1, -1, 1, -1, -1], flags)


@pytest.mark.parametrize(
    "text", ["0302\n0002\n0100\n0201", "http://example.org/#id=3x2: 0, 0, u44 have fun"]
)
def test_odd_spacing_changes_nothing(text):
    assert meaning(read_text(text)) == ("flat", "3x2/2", [1, 5], [])


def test_where_x_is_hidden_a_dot_is_open():
    assert read_text(TEXTS["minesweepr"]).shown == [0, 1, -1, 0, 1, -1]


@pytest.mark.parametrize("blocks", ["[real]\n1*2\n12*\n[view]\n1UF\n1UU", EMOJI_BLOCKS])
def test_metasweepers_copy_is_both_a_board_and_a_position(blocks):
    copied = read_file((METASWEEPER + blocks).encode())
    assert write_file(copied, "a.txt") == b".*.\n..*\n"
    assert write_file(copied, "a.mine") == b"3x2x2\n1HF\n1HH\n"


@pytest.mark.parametrize(
    ("size", "digits", "read"),
    [("1", 17, "9x9"), ("3", 96, "30x16"), ("4005", 40, "40x5"), ("93", 6, "9x3")],
)
def test_the_sizes_in_a_pttacg_link(size, digits, read):
    board = read_text(f"https://example.org/?b={size}&m=g{'0' * (digits - 1)}")
    assert (str(board.layout.size), board.layout.mines) == (f"{read}/1", [0])


@given(recordings(shapes=("flat",)))
def test_the_position_of_a_game_reads_back_the_same(recording):
    assert read_file(write_file(recording, "a.mine")) == recording.replay().position()


def test_a_link_keeps_its_modes_in_a_save():
    link = read_text("https://example.org/#id=3x2:0,0,u44&wrap&finish=validate&first=safe")
    options = read_file(write_file(link, "a.json")).options
    assert write_address(options) == "board=3x2/2&wrap&finish=validate&first=safe"


@pytest.mark.parametrize("name", ["a.mbf", "a.abf", "a.id", "a.txt", "a.rawvf", "a.json"])
@given(layouts(shapes=("flat",)))
def test_a_board_reads_back_the_same(name, layout):
    board = Recording(layout, [])
    assert meaning(read_file(write_file(board, name))) == essence(board)


@given(recordings())
def test_a_save_reads_back_the_same(recording):
    assert meaning(read_file(write_file(recording, "a.json"))) == essence(recording)


def test_mbf_lists_mines_by_column():
    board = Recording(layout_of(". . *\n* . ."), [])
    assert write_file(board, "a.mbf").hex(" ") == "03 02 00 02 00 01 02 00"


def test_a_masked_id():
    board = read_text("9x9:7,5,u040108020102021101000")
    assert (write_id(board), board.start) == ("9x9:7,5,me43b26ffcf90970417c60", 52)


def test_a_format_too_small_names_its_limit():
    wide = Recording(Layout(Board(300, 300), [89_999]), [], 0)
    assert meaning(read_file(write_file(wide, "a.id"))) == essence(wide)
    with refused("at most 255 cells a side"):
        write_file(wide, "a.mbf")


@pytest.mark.parametrize("name", ["a.mbf", "a.id", "a.txt", "a.rawvf"])
def test_formats_that_cannot_hold_a_wrapped_board_say_so(name):
    with refused("cannot hold a wrap board"):
        write_file(Recording(layout_of(BOARD, WrappedBoard), []), name)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("Dear diary", "unknown"),
        ("03 02 00 01 03 00", "off the 3x2 board"),
        ("03 02 00 02 01 01 01 01", "repeated"),
        ("03 02 00 02 01 01", "declares 2 mines"),
        ("00 02 00 00", "from 1 to 300"),
        ("03 02 00 01 02 0", "odd number"),
        ("..*.\n...", "Row 2 has 3 cells, not 4"),
        (".o*.\n....", 'Row 1 has "o"'),
        (".o*\n...\n...", 'Row 1 has "o"'),
        ("1*2\n11*", "The 1 at row 2, column 2 does not fit"),
        (METASWEEPER, "Metasweeper file is cut off"),
        (f"{METASWEEPER}[real]\n1*2\n12*\n[view]\n2UU\nUUU", "The 2 at row 1, column 1"),
        ("https://example.org/?b=88&m=000", "8x8 board takes 13 digits"),
        ("https://example.org/mines.html#9x9n10%2312345", "only a seed"),
        ("https://example.org/net.html#5x5:0,0,u44", "holds no board"),
        ("https://example.org/#board=9x9/99", "from 0 to 80"),
        ("**", "from 0 to 1"),
        ("3x2x1\n1..", "1 row, not 2"),
        ("2x1x1\n9.", 'Row 1 has "9"'),
        ("9x9n10#12345", "only a seed"),
        ("9x9:r10,u,abc", "only a seed"),
        ("3x2:0,0,u4", "cut off"),
        ("3x2:0,0,u4g", "not a hex digit"),
        ("3x2:5,0,u44", "off the board"),
        ("3x2:0,0,u45", "off the board"),
        ("3x2:1,0,u44", "is a mine"),
        ("3x2n3:u44", "declares 3 mines"),
        ("3x2:u44\n3x2:u40", "several game ids"),
        ('{"format":"minesweeper-game","version":2}', "newer release"),
        ('{"format":"minesweeper-game","vers', "cut off"),
        ('{"a":' * 100_000, "nested too deeply"),
        ("[" * 100_000, "nested too deeply"),
        ("." * 10_000_001, "10 MB"),
    ],
    ids=lambda value: value[:24],
)
def test_refusals_name_their_cause(text, cause):
    with refused(cause):
        read_file(text.encode())


@pytest.mark.parametrize(
    "change",
    [
        {"size": "5x4/4"},
        {"shape": "sphere"},
        {"start": [1, 3]},
        {"undone": 9},
        {"seed": 1},
        {"elapsed_ms": True},
        {"moves": [[0, "dig", 0, 0]]},
        {"moves": [[0, "reveal", 4, 0]]},
        {"moves": [[5, "reveal", 0, 0], [4, "flag", 1, 3]]},
        {"moves": [[0, "reveal", 1, 3], [4, "flag", 0, 0]]},
    ],
)
def test_a_damaged_save_is_refused(change):
    save = json.loads(write_file(lost_game(), "a.json"))
    with refused(r"damaged|declares"):
        read_text(json.dumps(save | change))


@shared.each("case", shared.IDS)
def test_real_ids(case):
    for game_id in (case["id"], case["unmasked_id"]):
        board = read_text(game_id)
        assert (shared.places(board.layout), bbbv_of(board.layout).total) == (
            case["mines"],
            case["bbbv"],
        )
        assert list(board.layout.board.locate(board.start)) == case["first_click"]
        assert write_id(board) == case["id"]


@shared.each("case", shared.BOARDS)
def test_real_boards(case):
    data = (shared.DATA / "boards" / case["file"]).read_bytes()
    board = read_file(data)
    assert (shared.places(board.layout), bbbv_of(board.layout).total) == (
        case["mines"],
        case["bbbv"],
    )
    assert write_file(board, "a.mbf") == data


@shared.each("case", shared.INPUTS)
def test_what_other_programs_write(case):
    data, right = (shared.DATA / "inputs" / case["file"]).read_bytes(), case["right"]
    if "position" in right:
        if right["position"]["mine_count"] is None:
            assert read_file(data).rows() == right["position"]["rows"]
            data = b"8x8x10\n" + data
        rows = write_file(read_file(data), "a.mine").decode().split()
        assert rows == ["8x8x10", *right["position"]["rows"]]
    files = [file for _, file in read_file(data).files] if "games" in right else [data]
    for file, game in zip(files, right.get("games", [right]), strict=True):
        if "mines" in game:
            read = recording_of(read_file(file))
            figures, board = measure(read), read.layout.board
            found = {
                "width": board.width,
                "height": board.height,
                "mines": shared.places(read.layout),
                "bbbv": figures.bbbv,
                "outcome": figures.outcome,
                "time_ms": figures.time_ms,
                "solved_bbbv": figures.solved,
                "player": read.player,
                "first": None if read.start is None else list(board.locate(read.start)),
                "position": right.get("position"),
            }
            assert {key: found[key] for key in game} == game
