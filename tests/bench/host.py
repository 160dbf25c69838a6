"""Under CPython: beside other programs, over a large folder, and how often hints win."""

import gc
import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean, median

import ms_toollib

from minesweeper.base.tasks import finish
from minesweeper.formats.files import read_text
from minesweeper.rules.bbbv import Bbbv
from minesweeper.rules.game import Game
from minesweeper.rules.move import Move
from minesweeper.rules.options import Options
from minesweeper.rules.size import parse_size
from minesweeper.solver.hint import find_hint
from minesweeper.solver.odds import find_odds
from tests.bench import workloads
from tests.bench.figure import Figure
from tests.bench.games import position_texts, solved_game
from tests.bench.solver import now
from tests.support import replays
from tests.support.dealing import dealt

EXPERT = parse_size("expert")
HINTED_GAMES = 5000


def rivals():
    tatham = shutil.which("sgt-mines", path=f"{os.environ['PATH']}:/usr/games")
    if tatham is None:
        sys.exit("sgt-mines is needed as a baseline: sudo apt-get install sgt-puzzles")
    for mines, count in ((99, 300), (170, 60)):
        began = now()
        command = [tatham, "--generate", str(count), f"30x16n{mines}"]
        subprocess.run(command, check=True, capture_output=True)
        theirs = (now() - began) / count
        ours = mean(workloads.deals(now, f"30x16/{mines}", count))
        yield Figure(f"No-guess 30x16/{mines}, mean", ours, "ms", theirs, baseline="sgt-mines")
    deals = (dealt(Options(EXPERT, grade="standard"), s, s % 480) for s in range(1000))
    bbbv = mean(Bbbv(layout).total for layout in deals)
    yield Figure("No-guess Expert 3BV, mean of 1,000", bbbv, "", at_least=155)

    texts, theirs = position_texts(), []
    for position in map(read_text, texts):
        cells, width = [10 if clue < 0 else clue for clue in position.shown], position.board.width
        rows = [cells[start : start + width] for start in range(0, len(cells), width)]
        began = now()
        ms_toollib.cal_probability_onboard(rows, position.mine_count)
        theirs.append(now() - began)
    gc.collect()  # Or a collection of the boards above lands in one of these times.
    ours = workloads.odds(now, texts)
    for name, pick in (("median", median), ("slowest", max)):
        yield Figure(
            f"Odds, {name}", pick(ours), "ms", baseline=f"ms_toollib {pick(theirs):.2f} ms"
        )


def folder():
    files = [replays.avf(solved_game("expert", seed)) for seed in range(50)]
    (_, small), (seconds, large) = (_review_folder(files, count) for count in (100, 1000))
    yield Figure("Reviewing 1,000 Expert games", 1000 / seconds, "games/s", at_least=5)
    yield Figure("Its peak memory", large, "MB", 1.1 * small, baseline=f"100 games {small:.1f} MB")


def _review_folder(files, count):
    """Seconds and peak megabytes, which the command measures of itself."""
    program = (
        "import sys; from minesweeper.cli.main import main; "
        "from pathlib import Path; main(['review', sys.argv[1]]); "
        "print(Path('/proc/self/status').read_text().split('VmHWM:')[1].split()[0])"
    )
    with tempfile.TemporaryDirectory() as games:
        for index in range(count):
            Path(games, f"{index}.avf").write_bytes(files[index % len(files)])
        began = now()
        output = subprocess.check_output([sys.executable, "-c", program, games], text=True)
    assert f"{count} games: {count} won" in output
    return (now() - began) / 1000, int(output.split()[-1]) / 1000


def hints():
    with multiprocessing.Pool() as pool:
        wins = sum(pool.map(_follow_hints, range(HINTED_GAMES), 50))
    rate, beside = 100 * wins / HINTED_GAMES, "the published record is 41.1%"
    yield Figure("Expert games won by hints, of 5,000", rate, "%", at_least=38, baseline=beside)


def _follow_hints(seed):
    """Safe cells are opened in bulk: hints would name each in turn and reach the same position."""
    game = Game(dealt(Options(EXPERT, opening=False), seed, 0))
    cells = [0]
    while True:
        for cell in cells:
            game.play(Move(0, "reveal", cell))
        if game.over:
            return game.state == "won"
        position = game.position()
        chances = enumerate(finish(find_odds(position)).chances)
        cells = [cell for cell, chance in chances if chance == 0] or [
            finish(find_hint(position)).cell
        ]
