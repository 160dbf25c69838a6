"""The same programs under CPython and in the real page, on our own cases and on real games."""

import json

import pytest

from minesweeper.formats.writing import write_file
from tests.support import shared
from tests.support.compiled import CALL, as_json, compile_program, source_of, under_cpython
from tests.support.compiled_cases import CASES


def assert_same_answers(player, program, cases):
    source = source_of(program)
    page = player.visit().page
    page.add_script_tag(
        content=f"Object.assign(minesweeper.modules, {compile_program(program, source)})"
    )
    assert cases
    for case, (name, *arguments) in cases.items():
        expected = under_cpython(source, name, *arguments)
        request = json.dumps([program, name, as_json(arguments)])
        assert not expected.startswith("raised"), case
        assert json.loads(page.evaluate(f"({CALL})({request})")) == expected, case


@pytest.mark.parametrize("program", CASES)
def test_our_own_cases(player, program):
    assert_same_answers(player, program, CASES[program])


@shared.needs_data
def test_real_files(player):
    folders = [shared.DATA / name for name in ("boards", "inputs", "mvf", "pasted", "replays")]
    paths = [path for folder in folders for path in folder.iterdir() if path.stem != "expected"]
    cases = {path: ("read", path.read_bytes(), path.name) for path in paths}
    assert_same_answers(player, "work", cases)


@shared.needs_data
@pytest.mark.parametrize("work", ["odds", "hint"])
def test_real_positions(player, work):
    texts = [shared.position_text(case) for case in shared.POSITIONS + shared.ENDGAMES]
    assert_same_answers(player, "work", {text: (work, text.encode()) for text in texts})


@shared.needs_data
def test_real_games(player):
    saves = [write_file(shared.recording_of(game), "a.json") for game in shared.GAMES]
    assert_same_answers(player, "work", {n: ("reviewed", save) for n, save in enumerate(saves)})
