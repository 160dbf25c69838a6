"""Mistakes that the type checker must catch."""

import os
import re

from mypy import api

from tests.support.shared import ROOT

PREAMBLE = """\
from minesweeper.app.wiring.start import StartParts
from minesweeper.base.errors import InputError
from minesweeper.rules.move import Move
from minesweeper.web.buttons import Buttons
def mistakes(core: StartParts, buttons: Buttons, move: Move) -> None:
"""
MISTAKES = {
    'core.controller.play("revael", 0)': "arg-type",
    'print(move.kind == "flga")': "comparison-overlap",
    "print(core.controller.match.game.state == move.kind)": "comparison-overlap",
    'core.controller.play("reveal")': "call-arg",
    'core.stage.can_use("hnit")': "arg-type",
    'buttons.bind("new-game", core.next_game.start_of_size)': "arg-type",
    "core.controller.moved.connect(core.commands.undo)": "arg-type",
    "core.controller.ended.emit()": "call-arg",
    'print(InputError("to-large"))': "arg-type",
    "core.controller.match.options.grade = None": "misc",
}


def test_each_mistake_fails_mypy(monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("MYPYPATH", os.pathsep.join(["src", "src/stubs"]))
    program = PREAMBLE + "".join(f"    {line}\n" for line in MISTAKES)
    report, _, _ = api.run(
        ["--cache-dir", ".mypy_cache/mistakes", "--config-file=", "--strict", "-c", program]
    )
    errors = re.findall(r"<string>:(\d+): error: .*\[([\w-]+)\]", report)
    lines = program.splitlines()
    assert {lines[int(number) - 1].strip(): code for number, code in errors} == MISTAKES
