import io
import json
import os
import re
import subprocess
import sys

import pytest

from minesweeper.cli import workers
from minesweeper.cli.main import main
from minesweeper.formats.writing import write_file
from tests.support import replays
from tests.support.samples import lost_game
from tests.support.simulated import Habits, simulated_game

GAMES = [simulated_game(seed, Habits(waste_rate=0.5, is_lucky=True)) for seed in range(10)]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "games").mkdir()
    for number, game in enumerate(GAMES):
        name = f"games/{number}.{'json' if number % 2 else 'rawvf'}"
        (tmp_path / name).write_bytes(write_file(game, name))


def test_one_object_sums_up_all_the_games(capsys):
    assert main(["profile", "games", "--json"]) == 0
    profile = json.loads(capsys.readouterr().out)
    seconds, advice = profile["seconds"], profile["advice"]
    assert (profile["games"], advice["win_more"], advice["faster"]["topic"]) == (10, None, None)
    assert sum(seconds.values()) == pytest.approx(
        sum(g.time_ms() for g in GAMES) / 10_000, abs=0.01
    )
    assert advice["faster"]["cause"] == "waste"
    assert seconds["waste"] / 2 < advice["faster"]["gain"] < seconds["waste"]


@pytest.mark.parametrize("command", ["profile", "review"])
def test_the_report_advises_with_three_examples_and_a_way_to_practise(command, capsys):
    main([command, "games"])
    advice = capsys.readouterr().out.split("Be faster: ")[1].split("Win more: ")[0].splitlines()
    assert "s a game on clicks that change nothing," in advice[0]
    assert [line.startswith("  games/") for line in advice[1:5]] == [True, True, True, False]
    assert advice[4].endswith("#drill=clicks")


def test_with_one_game_it_says_how_many_more_it_takes(capsys):
    main(["profile", "games/0.rawvf"])
    assert "Advice takes 4 more finished games" in capsys.readouterr().out


@pytest.mark.parametrize("command", ["profile", "review"])
@pytest.mark.parametrize("options", [[], ["--json"]])
def test_many_cores_give_what_one_does(command, options, tmp_path, capsys, monkeypatch):
    (tmp_path / "games/3 notes.txt").write_text("Nothing here.")
    (tmp_path / "games/5.evfs").write_bytes(replays.evfs(*[replays.evf4(lost_game())] * 2))
    printed = []
    for cores in (1, 3):
        monkeypatch.setattr(workers, "_core_count", lambda cores=cores: cores)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(replays.avf(lost_game()))))
        assert main([command, "games", "gone.avf", "-", *options]) == 2
        printed.append(capsys.readouterr())
    assert printed[0] == printed[1]
    failed = [line.split(":")[0] for line in printed[0].err.splitlines()]
    assert failed == ["games/3 notes.txt", "gone.avf"]
    assert "13 games" in printed[0].out or options


def test_games_of_several_sizes_are_not_compared_and_moved_mines_hide_no_risk(tmp_path, capsys):
    for number in range(5):
        (tmp_path / f"moved{number}.evf").write_bytes(replays.evf4(lost_game(), mode=10))
    main(["profile", *[f"moved{number}.evf" for number in range(5)], "games/0.rawvf"])
    report = capsys.readouterr().out
    assert ("several sizes" in report, "Win more: Advice takes 4 more" in report) == (True, True)


def test_in_a_terminal_each_row_clears_the_progress_bar_first():
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    command, shown = [sys.executable, "-m", "minesweeper", "review", "games"], b""
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=environment):
        while b"Win more" not in shown:
            shown += os.read(ours, 65536)
    for end in (ours, theirs):
        os.close(end)
    lines = [line.split("\x1b[2K")[-1] for line in shown.decode().split("\n")]
    assert b"Judging" in shown
    assert len([line for line in lines if re.match("won .*games/", line)]) == 10


def test_with_no_game_there_is_no_profile(capsys):
    assert main(["profile", "3x2:u44", "--json"]) == 2
    printed = capsys.readouterr()
    assert (printed.out, "no moves" in printed.err) == ("", True)
