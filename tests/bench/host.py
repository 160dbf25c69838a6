"""Under CPython: beside other programs, over a large folder, and how often hints win."""

import contextlib
import gc
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean, median, stdev

import ms_toollib

from minesweeper.rules.bbbv import bbbv_of
from minesweeper.rules.options import Options
from minesweeper.rules.size import parse_size
from tests.bench import hinted_games, workloads
from tests.bench.figure import Figure
from tests.bench.games import position_texts, solved_game
from tests.bench.solver import now
from tests.support import replays
from tests.support.dealing import dealt
from tests.support.reading import read_text
from tests.support.shared import DATA, ROOT

EXPERT = parse_size("expert")
HINTED_GAMES = 20_000  # Guesses are tuned on other seeds.
EARLIER = "00b7599"  # The last whose guesses foresaw only coin tosses.
ONE_CORE = "3ed4ce2"  # The last whose command judged one game at a time.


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
    bbbv = mean(bbbv_of(layout).total for layout in deals)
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
    """Real Expert replays, where there are any, beside the command of an earlier commit."""
    files = [path.read_bytes() for path in sorted((DATA / "pace").glob("*/*.avf"))]
    files = files or [replays.avf(solved_game("expert", seed)) for seed in range(50)]
    with _source_at(ONE_CORE) as source:
        old, _ = _judge_folder(source, "review", files, 600)
    for command in ("review", "profile"):
        rate, _ = _judge_folder(ROOT / "src", command, files, 600)
        beside = f"{rate:.1f} games/s; {ONE_CORE} reviews {old:.1f}"
        yield Figure(f"{command}, 600 games", rate / old, "times", at_least=1.7, baseline=beside)
    small, large = (_judge_folder(ROOT / "src", "review", files, n)[1] for n in (100, 1000))
    beside = f"100 games {small:.1f} MB"
    yield Figure("Main process's peak, 1,000 games", large, "MB", 1.1 * small, baseline=beside)


def _judge_folder(source, command, files, count):
    """Games a second, and peak megabytes, which the command measures of itself."""
    program = (
        "import sys; from minesweeper.cli.main import main; "
        "from pathlib import Path; main(sys.argv[1:]); "
        "print(Path('/proc/self/status').read_text().split('VmHWM:')[1].split()[0])"
    )
    with tempfile.TemporaryDirectory() as games:
        for index in range(count):
            Path(games, f"{index}.avf").write_bytes(files[index % len(files)])
        began, call = now(), [sys.executable, "-c", program, command, games]
        output = subprocess.check_output(call, env={"PYTHONPATH": str(source)}, text=True)
    assert f"{count} games" in output
    return 1000 * count / (now() - began), int(output.split()[-1]) / 1000


@contextlib.contextmanager
def _source_at(commit):
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder, "src")


def hints():
    """Beside the guesses of an earlier commit, on the same boards."""
    with _source_at(EARLIER) as source:
        old, new = _hinted_wins(source, "corner"), _hinted_wins(ROOT / "src", "corner")
    gains = [ours - theirs for ours, theirs in zip(new, old, strict=True)]

    def error(values):
        return f"standard error {100 * stdev(values) / len(values) ** 0.5:.2f}"

    beside = f"{error(new)}; David Hill reports 41%"
    yield Figure(
        f"Expert games won by hints, of {len(new):,}", 100 * mean(new), "%", baseline=beside
    )
    beside = f"{error(gains)}; {EARLIER} wins {100 * mean(old):.2f}%"
    yield Figure("Gain", 100 * mean(gains), "points", at_least=0.5, baseline=beside)
    wins = _hinted_wins(ROOT / "src", "opening")
    beside = f"{error(wins)}; David Hill reports 54.3%"
    yield Figure(
        "The same from an opening at row 4, column 4", 100 * mean(wins), "%", baseline=beside
    )


def _hinted_wins(source, start):
    def play(first):
        command = [sys.executable, hinted_games.__file__, start, str(first), str(first + 1000)]
        return subprocess.check_output(command, env={"PYTHONPATH": str(source)}, text=True)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return [int(won) for won in "".join(pool.map(play, range(0, HINTED_GAMES, 1000)))]
