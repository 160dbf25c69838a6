"""The solver in Chromium, beside the same work under CPython."""

import time
from pathlib import Path
from statistics import median

from minesweeper.formats.files import write_file
from tests.bench import workloads
from tests.bench.figure import Figure
from tests.bench.games import position_texts, solved_game
from tests.bench.rig import rig, run_python, settle


def now():
    return time.perf_counter() * 1000


def solver():
    texts, source = position_texts(), Path(workloads.__file__).read_text()
    with rig() as bench:
        player = bench.settled_player()

        def measure(name, *arguments):
            times = run_python(player, source, f"{name}(now, *argument)", arguments)
            return times, f"CPython {median(getattr(workloads, name)(now, *arguments)):.2f} ms"

        for size, count, limit in (
            ("30x16/99", 200, 20),
            ("30x16/170", 40, 200),
            ("100x100/2000", 7, 1500),
        ):
            times, beside = measure("deals", size, count)
            yield Figure(f"No-guess {size}, median", median(times), "ms", limit, baseline=beside)
        cold, _ = measure("odds", texts)
        times, beside = measure("odds", texts)
        yield Figure("Odds, median", median(times), "ms", 5, baseline=beside)
        yield Figure("Odds, slowest", max(times), "ms", 30)
        yield Figure("Odds on the first pass, median", median(cold), "ms")
        yield Figure("Odds on the first pass, slowest", max(cold), "ms")
        times, beside = measure("hints", [text for text in texts if text.startswith("30x16x99")])
        yield Figure("Hint on Expert, median", median(times), "ms", baseline=beside)
        yield Figure("Hint on Expert, slowest", max(times), "ms", 100)


def review():
    with rig() as bench:
        player, game = bench.settled_player(), solved_game("expert", 5)
        player.open(write_file(game, "a.json"))
        player.reads("Won with")
        settle(player)
        gaps = player.page.evaluate(
            "frameGaps(() => $('#review').click(), () => !$('#review-panel').hidden)"
        )
        yield Figure(f"Judging Expert, {len(game.moves)} moves", sum(gaps), "ms", 2000)
        yield Figure("Longest frame meanwhile", max(gaps), "ms", 100)
        seek = """value => {
            const began = performance.now();
            $("#review-slider").value = value;
            $("#review-slider").dispatchEvent(new Event("input"));
            $("#grid").offsetWidth;
            return performance.now() - began;
        }"""
        seeks = [player.page.evaluate(seek, i * 137 % len(game.moves)) for i in range(40)]
        yield Figure(
            "Seeking, slowest of 40",
            max(seeks),
            "ms",
            50,
            baseline=f"median {median(seeks):.0f} ms",
        )
