import pytest
from playwright.sync_api import expect

from minesweeper.formats.writing import write_file
from tests.bench.rig import run_python
from tests.support import replays, shared
from tests.support.samples import lost_game

LOST = "0011# \n 001!# \n 1122# \n *#1*#"
SEND = """([kind, text]) => {
    const data = new DataTransfer();
    if (kind == "drop") data.items.add(new File([text], "game"));
    else data.setData("text/plain", text);
    const Event = kind == "drop" ? DragEvent : ClipboardEvent;
    document.body.dispatchEvent(
        new Event(kind, {dataTransfer: data, clipboardData: data, bubbles: true}));
}"""


@pytest.mark.parametrize("way", ["picker", "drop", "paste", "dialog"])
def test_a_save_comes_back_every_way(player, way):
    player.visit_board().flag(1, 3)
    before, text = player.picture(), player.download("save").decode()
    player["new-game"].click()
    if way == "picker":
        player.open(text.encode("utf-16"))
    elif way == "dialog":
        player.menu("paste").click()
        player["paste-text"].fill(text)
        player["paste-open"].click()
    else:
        player.page.evaluate(SEND, [way, text])
    player.is_in("playing")
    assert player.picture() == before


def test_share_copies_a_link_to_the_same_board(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.visit("board=16x16/40&wrap").click(3, 5)
    player.menu("share").click()
    player.reads("Copied")
    link = player.page.evaluate("navigator.clipboard.readText()")
    friend = new_player().visit(link.partition("#")[2])
    assert (friend.picture(), friend.mines()) == (player.picture(), player.mines())


def test_export_writes_other_formats(player):
    player.visit_board()
    player.menu("export-format").select_option("mbf")
    assert player.download("export").hex() == "05040003000303010303"


def test_every_format_opens_in_the_browser(player):
    player.visit()
    for name, write in replays.WRITERS.items():
        player.open(write(lost_game()), name)
        player.review_to_end()
        player.is_in("lost")
        player.sees(LOST)
        player["leave"].click()
    for name in ("a.mbf", "a.txt", "a.id"):
        player["level"].select_option("expert")
        player.open(write_file(lost_game(), name))
        player.reads("safe start")
        assert player.mines() == [(1, 3), (3, 0), (3, 3)]


def test_text_that_leans_on_the_browser_reads_as_under_cpython(player):
    source = """
from hashlib import sha1
from minesweeper.base.tasks import finish
from minesweeper.formats.long_json import parse_in_slices
from minesweeper.formats.reading import read_file
from minesweeper.formats.writing import write_file

def results(files):
    written = [write_file(finish(read_file(bytes(data))), name) for name, data in files]
    rows = ",".join([f'["{chr(0x1F6A9)}]",{index}]' for index in range(3000)])
    parsed = finish(parse_in_slices('{"rows":[' + rows + "]}")).values["rows"]
    hashes = [sha1(bytes([200] * length)).digest().hex() for length in (0, 55, 56, 64, 999)]
    return [data.hex() for data in written], [row[1] for row in parsed], hashes
"""
    rawvf = write_file(lost_game(), "a.rawvf")
    copied = "# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 4\nmines: 1\n[view]\n1️⃣🚩⬜💣"
    files = [
        ["a.rawvf", list(rawvf.replace(b"Player: ", b"Player: " + "玩家".encode("gbk")))],
        ["a.rawvf", list(rawvf.replace(b"Player: ", b"Player: Jos\xe9"))],
        ["a.mine", list(copied.encode())],
        ["a.mine", list(b"3x1x1\n[[1, 11, 10]]")],
        ["a.id", list(b"http://example.org/mines.html#3x2%3A0%2C0%2Cu44")],
        ["a.id", list(b"http://example.org/?b=32&m=8g")],
    ]
    under_cpython = {}
    exec(source, under_cpython)
    player.visit().wait_until_idle()
    assert run_python(player, source, "results(argument)", files) == list(
        under_cpython["results"](files)
    )


def test_bad_files_get_a_message_and_the_game_stays(player, tmp_path):
    before = player.visit_board().picture()
    for data, cause in (
        (b"." * 10_000_001, "10 MB"),
        (b"[" * 1_000_000, "nested too deeply"),
        (b"", "empty"),
        (b"{" + b" " * 5000 + b'"a":' + b"[" * 100_000 + b"]" * 100_000 + b"}", "too deeply"),
        (b'{"format":"minesweeper-game","version":2}', "newer release"),
        (b'{"format":"minesw', "cut off"),
        (b'{"ob_type":1}', "damaged"),
        (replays.rmv1(lost_game())[:-30], "cut off"),
        (replays.mvf(lost_game())[:-50], "MVF file is cut off"),
        (b"\xff\xd8\xff\xe0" + bytes(9_000_000), "It is a picture"),
    ):
        (tmp_path / "file").write_bytes(data)
        player["open"].set_input_files(tmp_path / "file")
        player.reads(cause)
    assert player.picture() == before


def test_text_from_outside_is_only_ever_text(player):
    markup = "<img src=x onerror=alert(1)>"
    player.visit(f"id={markup}").reads(markup)
    player.open(b"nonsense", markup)
    player.reads(f'Cannot open "{markup}"')
    player.open(replays.avf(lost_game(), markup.encode() + "玩家".encode("gbk")))
    player.reads(f"{markup}玩家. Mistake")
    expect(player.page.locator("img")).to_have_count(0)


@shared.needs_data
def test_every_real_id_opens_with_its_first_cell_revealed(player):
    player.visit()
    for case in shared.IDS:
        player.follow_link(f"id={case['id']}")
        row, column = case["first_click"]
        assert [list(mine) for mine in player.mines()] == case["mines"]
        assert player.picture()[row][column] == "0"


@shared.needs_data
def test_a_real_file_of_each_format_opens(player):
    player.visit()
    for game in {game["file"][-3:]: game for game in shared.GAMES if game["file"]}.values():
        player["open"].set_input_files(shared.DATA / "replays" / game["file"])
        player.is_in(game["outcome"])
        figures = player["review-figures"]
        time = f"{game['time_ms'] // 10 / 100:.2f}"
        expect(figures).to_contain_text(f"Time{time} s3BV{game['bbbv']}Solved")
        expect(figures).to_contain_text(f"Guesses{game['unproven_moves']}")
        player["leave"].click()
    for game in shared.MVF[:3]:
        player["open"].set_input_files(shared.DATA / "mvf" / game["file"])
        expect(player["review-figures"]).to_contain_text(f"3BV{game['bbbv']}Solved")
        player["leave"].click()
    player["open"].set_input_files(shared.DATA / "boards" / shared.BOARDS[0]["file"])
    player.reads("safe start")
    assert [list(mine) for mine in player.mines()] == shared.BOARDS[0]["mines"]
