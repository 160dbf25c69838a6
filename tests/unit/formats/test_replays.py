import contextlib
from dataclasses import replace
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper.base.errors import InputError
from minesweeper.base.tasks import finish
from minesweeper.formats.content import recording_of
from minesweeper.formats.replays.mvf_scrambling import bit_order
from minesweeper.formats.writing import write_file
from minesweeper.rules.board import Board
from minesweeper.rules.figures import measure
from minesweeper.rules.layout import Layout
from minesweeper.rules.move import Move
from minesweeper.rules.recording import Recording
from minesweeper.solver.review import review
from tests.support import oracle, replays, shared
from tests.support.pictures import game_on
from tests.support.reading import read_file, read_text
from tests.support.refusals import refused
from tests.support.replays import BINARY_WRITERS, WRITERS, essence
from tests.support.samples import BOARD, lost_game
from tests.support.strategies import recordings

flat_games = recordings(shapes=("flat",))


def rawvf(events, header=""):
    """Events such as "lc 0 1", by row and column, on a board of one mine and three safe cells."""
    lines = []
    for second, event in enumerate(events.split(", ")):
        name, row, column = event.split()
        lines.append(f"{second}.00 {name} ({int(column) * 16} {int(row) * 16})")
    return f"{header}\nWidth: 3\nHeight: 2\nMines: 1\nBoard:\n0*0\n000\n" + "\n".join(lines)


@pytest.mark.parametrize("name", WRITERS)
@given(flat_games)
def test_a_game_reads_back_whatever_its_file_is_called(name, recording):
    assert essence(read_file(WRITERS[name](recording), "wrong.mbf")) == essence(recording)


@pytest.mark.parametrize("name", BINARY_WRITERS)
def test_a_file_cut_off_anywhere_is_refused_or_whole(name):
    data = WRITERS[name](lost_game())
    refusals = 0
    for length in range(1, len(data)):
        try:
            assert essence(read_file(data[:length], name)) == essence(lost_game())
        except InputError:
            refusals += 1
    assert refusals > 0.8 * len(data)
    with refused("cut off"):
        read_file(data[: len(data) // 2], name)


@pytest.mark.parametrize("name", [*WRITERS, "a.mbf", "a.id", "a.txt", "a.json"])
@given(flat_games, st.data())
def test_damage_gives_a_message_or_a_game_that_can_be_reviewed(name, recording, data):
    damaged = bytearray(
        WRITERS[name](recording) if name in WRITERS else write_file(recording, name)
    )
    for _ in range(data.draw(st.integers(1, 4))):
        start = data.draw(st.integers(0, len(damaged)))
        damaged[start : start + data.draw(st.integers(0, 2))] = data.draw(st.binary(max_size=2))
    with contextlib.suppress(InputError):
        content = read_file(bytes(damaged), name)
        read = recording_of(content)
        judged, game = finish(review(read)), read.replay()
        assert len(set(read.layout.mines)) == read.layout.size.mines
        assert judged.figures.bbbv == oracle.bbbv(read.layout)
        assert judged.figures.outcome == (game.state if game.over else "unfinished")
        assert len(judged.judgements) == len(read.moves)
        assert essence(recording_of(read_file(write_file(read, "a.json")))) == essence(read)


@pytest.mark.parametrize(
    ("events", "header", "moves"),
    [
        ("lc 0 0, lr 1 1", "", ["reveal 4"]),
        ("lc 0 0, lr 5 5", "", []),
        ("rc 0 1, lc 0 0, lr 0 0, rr 0 0", "", ["flag 1", "chord 0"]),
        ("lc 0 0, rc 0 0, rr 0 0, lr 0 0", "", ["chord 0"]),
        ("lc 0 0, rc 0 0, rr 0 0, rc 0 0, lr 1 0, rr 1 0", "", ["chord 0", "chord 3"]),
        ("sc 0 0, lr 0 0, mc 1 0, mr 1 0", "", ["chord 0", "chord 3"]),
        ("rc 0 1, rr 0 1, " * 3 + "rc 0 1", "Marks: On", ["flag 1"] * 3),
        ("mt 0 0, " + "rc 0 1, rr 0 1, " * 2 + "rc 0 1", "", ["flag 1"] * 2),
        ("lc 0 0, lr 0 0, lc 0 0, lr 0 0", "SuperClick: On", ["reveal 0", "chord 0"]),
        ("lc 0 1, lr 0 1, lc 0 0, lr 0 0", "", ["reveal 1"]),
    ],
)
def test_mouse_events_become_moves(events, header, moves):
    assert [f"{m.kind} {m.cell}" for m in read_text(rawvf(events, header)).moves] == moves


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (rawvf("lc 0 0", "Lives: 3").encode(), "", "uses Lives"),
        (rawvf("lc 0 0", "Time: 30.0").encode(), "", "cut off"),
        (rawvf("lc 0 0").encode()[:-2], "", "cut off"),
        (rawvf("lc 0 0").replace("Mines: 1", "Mines: 2").encode(), "", "declares 2 mines"),
        (rawvf("lc 0 0").encode() + b"\nBoard:", "", "changes its board"),
        (replays.evf4(lost_game(), mode=12), "", "mode 12"),
        (b"\x05" + replays.evf4(lost_game())[1:], "a.evf", "version 0.5"),
        (b"*rmv\0\3" + bytes(30), "", "RMV version 3"),
        (replays.mvf(lost_game(), year=b"4"), "", "unknown version of Minesweeper Clone"),
        (b"\x08\x08\0\x0a\0\0\0", "old.MVF", "MVF file is cut off"),
        (rawvf("lc 0 0", "Scenario: wall").encode(), "", "practice set"),
        (rawvf("lc 0 0").encode() + b"\n1.5", "", "damaged or cut off"),
        (replays.evfs(*[replays.evf4(lost_game())] * 2)[:-9], "", "EVFS file is cut off"),
    ],
)
def test_refusals_name_their_cause(data, name, cause):
    with refused(cause):
        read_file(data, name)


def test_a_mode_that_moves_mines_is_remembered_through_conversion():
    recording = read_file(replays.evf3(lost_game(), mode=10))
    assert read_file(write_file(recording, "a.rawvf")).mines_moved
    assert read_file(write_file(recording, "a.json")).mines_moved


@pytest.mark.parametrize("write", [replays.evf3, replays.evf4, replays.rmv1, replays.rmv2])
def test_a_replay_with_a_known_layout_or_cheats_is_assisted(write):
    modes = [mode for mode in range(11) if read_file(write(lost_game(), mode=mode)).assisted]
    assert modes == [1, 2]


def test_mvf_and_rawvf_name_those_modes_in_their_own_ways():
    marks = [read_file(replays.mvf(lost_game(), mode=mode)).assisted for mode in (1, 2, 3, 4)]
    assert marks == [False, False, True, True]
    assert read_file(replays.mvf(lost_game(), year=b"8")).assisted
    modes = ("Classic", "Density", "UPK", "cheat")
    assert [read_text(rawvf("lc 0 0", f"Mode: {mode}")).assisted for mode in modes] == marks


@pytest.mark.parametrize("name", ["a.rawvf", "a.json"])
@pytest.mark.parametrize("assisted", [False, True])
def test_assistance_is_remembered_through_conversion(name, assisted):
    data = write_file(replace(lost_game(), assisted=assisted), name)
    assert recording_of(read_file(data)).assisted == assisted


@pytest.mark.parametrize("device_id", [b"", b"\0", b"abc\0"])
@pytest.mark.parametrize("version", [0, 1])
@given(flat_games)
def test_early_evf_is_read_with_or_without_a_device_id(version, device_id, recording):
    data = replays.evf3(recording, version=version, device_id=device_id)
    assert essence(read_file(data)) == essence(recording)


def test_evfs_holds_named_games_and_a_single_one_is_just_that():
    game = replays.evf4(lost_game())
    assert read_file(replays.evfs(game, game)).files == [("game-1", game), ("game-2", game)]
    assert essence(read_file(replays.evfs(game))) == essence(lost_game())


def test_the_order_of_bits_in_mvf():
    assert bit_order(12345, 6)[:6] == [5, 23, 33, 35, 43, 6]
    assert bit_order(12345, 5)[:6] == [5, 23, 33, 35, 6, 7]


def test_mvf_without_its_banner():
    dated = replace(lost_game(), played_at="2006-05-04T03:02:01")
    read = read_file(bytes(7) + replays.mvf(dated)[74:])
    assert (essence(read), read.played_at) == (essence(dated), dated.played_at)


@pytest.mark.parametrize(
    ("ending", "player"),
    [
        (b"Ada".ljust(100) + b"\xff" * 22, "Ada"),
        (b"Ada".ljust(100) + b"0123456789", "Ada"),
        (b"0123456789", ""),
    ],
)
def test_the_oldest_mvf(ending, player):
    moves = [Move(0, "reveal", 1), Move(500, "flag", 0), Move(900, "reveal", 8)]
    game = Recording(Layout(Board(8, 8), [0, *range(48, 57)]), moves)
    read = read_file(replays.mvf_old(game, ending))
    assert (read.moves, read.player) == (moves, player)


def test_only_llamasweepers_openings_remove_flags():
    text = "Width: 5\nHeight: 1\nBoard:\n0000*\n0.0 rc (16 0)\n0.0 rr (16 0)\n1.0 lr (0 0)"
    assert read_text(text).replay().shown == [0, -1, -1, -1, -1]
    assert read_text(f"Program: LlamaSweeper\n{text}").replay().state == "won"


def test_the_events_of_rev7():
    text = rawvf("lc 0 1, lr 0 1", "Description:\nRawVF_Version: Rev7\nStatus: lost")
    assert read_text(f"{text}\n1.000\nblast 2 1\n1.000 lost").replay().state == "lost"


def test_rawvf_keeps_validate():
    game = game_on(BOARD, by_validate=True)
    game.reveal(0, 0)
    game.validate()
    read = read_file(write_file(game.recording, "a.rawvf"))
    assert (essence(read), read.by_validate) == (essence(game.recording), True)


# In GBK, 厖 ends in a byte that Latin-1 takes for a line break, 牋 in a space, and 玥 in a letter.
NAMES = [(name.encode("gbk"), name) for name in ("玩家", "厖", "牋", "王玥")]
NAMES += [(name.encode("latin-1"), name) for name in ("José", "Müller", "Conceição")]


@pytest.mark.parametrize(("stored", "shown"), NAMES)
def test_a_name_in_rawvf_keeps_its_own_code_page(stored, shown):
    text = b"Player: " + stored + b"\r\n" + rawvf("lc 0 0").encode()
    assert read_file(text).player == shown


@pytest.mark.parametrize("write", BINARY_WRITERS.values())
@pytest.mark.parametrize(
    ("stored", "shown"),
    [*NAMES, (b"a\x1b[2J\n", "a?[2J")],
)
def test_player_names(write, stored, shown):
    assert read_file(write(lost_game(), stored)).player == shown


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Иван", "windows-1251"),
        ("たろう", "Shift_JIS"),
        ("玩家", "Big5"),
        ("민수", "cp949"),
        ("Łukasz", "ISO-8859-2"),
        ("ÄÖÜß", "latin-1"),
        ("毛", "GBK"),  # These bytes are "ë" in UTF-8.
    ],
)
def test_a_name_in_evf_is_read_in_the_encoding_that_the_file_names(name, encoding):
    data = replays.evf4(lost_game(), name.encode(encoding), encoding=encoding)
    assert read_file(data).player == name


@pytest.mark.parametrize("encoding", ["", "unheard-of", "rot13", "utf-8", "euc-jp"])
def test_an_encoding_that_is_unknown_or_does_not_fit_is_passed_over(encoding):
    assert read_file(replays.evf4(lost_game(), b"Jos\xe9", encoding=encoding)).player == "José"


@shared.each("real", [game for game in shared.GAMES if game["file"]])
def test_real_replays(real):
    recording = read_file((shared.DATA / "replays" / real["file"]).read_bytes())
    judged = finish(review(recording))
    assert shared.places(recording.layout) == real["mines"]
    assert (judged.figures.outcome, judged.figures.time_ms) == (real["outcome"], real["time_ms"])
    assert (judged.figures.bbbv, len(judged.unproven())) == (real["bbbv"], real["unproven_moves"])
    assert recording.mines_moved == any("move mines" in note for note in real["notes"])
    assert essence(read_file(write_file(recording, "a.rawvf"))) == essence(recording)


@shared.each("real", shared.MVF)
def test_real_mvf(real):
    recording = read_file((shared.DATA / "mvf" / real["file"]).read_bytes())
    figures = measure(recording)
    assert str(recording.layout.size) == "{width}x{height}/{mines}".format(**real)
    assert (figures.outcome, figures.time_ms) == (real["outcome"], real["time_ms"])
    assert (figures.bbbv, figures.solved) == (real["bbbv"], real["solved_bbbv"])
    assert recording.player


@shared.needs_data
def test_real_replays_have_the_pointer_near_their_moves():
    for path in sorted((shared.DATA / "replays").iterdir())[::3]:
        if path.suffix != ".json":
            game = read_file(path.read_bytes(), path.name)
            gaps = []
            for move in game.moves[1:] if game.pointer else []:
                _, x, y = min(game.pointer, key=lambda point, ms=move.ms: abs(point[0] - ms))
                row, column = game.layout.board.locate(move.cell)
                gaps.append(max(abs(x / 8 - column - 0.5), abs(y / 8 - row - 0.5)))
            assert median(gaps) < 1, path.name
