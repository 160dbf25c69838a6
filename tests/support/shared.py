"""Other people's games, positions and replays. They lie beside the checkout, if anywhere."""

import json
from pathlib import Path

import pytest

from minesweeper.rules.board import Board
from minesweeper.rules.layout import Layout
from minesweeper.rules.move import Move
from minesweeper.rules.recording import Recording
from tests.support.reading import read_text

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
DATA = ROOT.parent / "shared" / "data"

needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data is not there")


def _load(name, key):
    return json.loads((DATA / name).read_text())[key] if DATA.is_dir() else []


GAMES = _load("games.json", "games")
POSITIONS = _load("positions.json", "positions")
CLICKS = _load("clicks.json", "replays")
IDS = _load("tatham.json", "games")
ENDGAMES = _load("endgames.json", "endgames")
LOSSES = _load("losses/expected.json", "losses")
MVF = _load("mvf/expected.json", "replays")
INPUTS = _load("inputs/expected.json", "inputs")
SHOTS = _load("shots/expected.json", "shots")
PASTED = _load("pasted/expected.json", "inputs")
BOARDS = _load("boards/expected.json", "boards")


def each(name, cases):
    """Runs a test for every case, or skips it with the reason."""
    parameters = [pytest.param(case, id=case.get("id", case.get("file"))[:30]) for case in cases]
    return pytest.mark.parametrize(name, parameters or [pytest.param(None, marks=needs_data)])


def places(layout):
    return [list(layout.board.locate(mine)) for mine in layout.mines]


def recording_of(game):
    board = Board(game["width"], game["height"])
    start = next(ms for ms, kind, _, _ in game["actions"] if kind == "reveal")
    moves = [
        Move(max(0, ms - start), kind, board.cell_at(*at)) for ms, kind, *at in game["actions"]
    ]
    return Recording(Layout(board, [board.cell_at(*mine) for mine in game["mines"]]), moves)


def position_text(case):
    return "\n".join([f"{case['width']}x{case['height']}x{case['mines']}", *case["rows"]])


def position_of(case):
    return read_text(position_text(case))
