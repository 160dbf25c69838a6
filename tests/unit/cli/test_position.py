import io
import json
import sys

import pytest

from minesweeper.cli.main import main
from tests.support.screenshots import as_file, draw, game_in_progress

ROWS = game_in_progress(3, 9, 9, 10)


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    draw(ROWS).save("shot.png")
    draw(ROWS).crop((0, 0, 210, 400)).save("part.png")
    draw([row.replace("1", "7") for row in ROWS[:1]] + ROWS[1:]).save("odd.png")
    (tmp_path / "bare.txt").write_text("1.1.")

    def run(*arguments, status=0):
        assert main(list(arguments)) == status
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in arguments else printed.out + printed.err

    return run


def test_position_reads_a_screenshot(run):
    assert run("position", "shot.png", "--json") == {
        "input": "shot.png",
        "width": 9,
        "height": 9,
        "shape": "flat",
        "mine_count": None,
        "rows": ROWS,
        "unsure": [],
        "cut": [],
    }


def test_position_prints_a_text_that_reads_back(run):
    assert run("position", "shot.png", "--mines", "10").split() == ["shot.png", "9x9x10", *ROWS]


def test_a_picture_can_come_from_standard_input(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(as_file(draw(ROWS), "WEBP"))))
    assert run("position", "-", "--json")["rows"] == ROWS


def test_a_box_may_begin_outside_the_picture(run):
    found = run("position", "shot.png", "--box", "-2,70,170,210", "--json")
    assert found["rows"][0].endswith(ROWS[0][:5])
    found = run("position", "shot.png", "--box", "30,70,170,210", "--json")
    assert (found["rows"], found["cut"]) == ([row[:5] for row in ROWS[:5]], ["right", "bottom"])


def test_odds_and_hint_take_a_picture_or_a_bare_grid_with_the_total(run):
    assert run("odds", "bare.txt", "--mines", "1", "--json")["probabilities"] == [
        [None, 1, None, 0]
    ]
    row, column = run("hint", "shot.png", "--mines", "10", "--json")["cell"]
    assert ROWS[row][column] == "H"


def test_an_answer_about_an_unsure_reading_says_so(run):
    assert "the reading is unsure of" in run("position", "odd.png")
    assert run("position", "odd.png", "--json")["unsure"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["odds", "shot.png"], "Give the total with --mines"),
        (["hint", "bare.txt"], "4x1x and the number"),
        (["odds", "part.png", "--mines", "10"], "only a part of the board"),
        (["odds", "part.png", "--mines", "10", "--wrap"], "only a part of the board"),
        (["position", "shot.png", "--mines", "81"], "from 0 to 80"),
        (["position", "bare.txt", "--box", "0,0,9,9"], "no picture"),
        (["show", "shot.png"], "a picture, which holds no game"),
    ],
)
def test_refusals_name_their_cause(run, arguments, cause):
    assert cause in run(*arguments, status=2)


@pytest.mark.parametrize("box", ["1,2,3", "9,0,1,9", "0,0,inf,9", "nan,0,9,9", "a,b,c,d"])
def test_a_bad_box_is_a_usage_error(run, box, capsys):
    with pytest.raises(SystemExit):
        run("position", "shot.png", "--box", box)
    assert "LEFT,TOP,RIGHT,BOTTOM" in capsys.readouterr().err
