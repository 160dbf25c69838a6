"""The history in Chromium: a long one, imports, and what a game takes."""

import random
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median

from minesweeper.app.history.costs import write_costs
from minesweeper.app.history.skills import write_skills
from minesweeper.base.tasks import finish
from minesweeper.coaching.breakdown import break_down
from minesweeper.coaching.costs import costs_of
from minesweeper.coaching.moments import find_moments
from minesweeper.formats.game_record import GameRecord
from minesweeper.formats.history.entry import Entry, write_entry
from minesweeper.formats.save import save_of
from minesweeper.solver.review import review
from tests.bench.figure import Figure
from tests.bench.games import solved_game
from tests.bench.rig import rig, settle
from tests.bench.startup import started_at
from tests.support import replays, shared
from tests.support.histories import backup_of, entry
from tests.support.simulated import Habits, simulated_game

TIME_TO_OPEN = """async name => {
    const began = performance.now();
    $(`#${name}`).click();
    while (!$(`#${name}-dialog`).open) await new Promise(done => setTimeout(done));
    await painted();
    return performance.now() - began;
}"""
TIME_TO_CHART = """async () => {
    const began = performance.now();
    while (!$("#chart-marks use")) await new Promise(done => setTimeout(done));
    await painted();
    return performance.now() - began;
}"""
TIME_TO_IMPORT = """new Promise(done => $("#open").addEventListener("input", async () => {
    const began = performance.now();
    while (!$("#message").textContent.includes("Added")) await new Promise(r => setTimeout(r, 10));
    done(performance.now() - began);
}, {once: true})).then(time => window.importTime = time); window.importTime = 0"""
STORED_LENGTH = """new Promise(done => indexedDB.open("minesweeper-history").onsuccess = event => {
    const transaction = event.target.result.transaction(["summaries", "games"]);
    const rows = ["summaries", "games"].map(name => transaction.objectStore(name).getAll());
    transaction.oncomplete = () => done(rows.flatMap(row => row.result).join("").length);
})"""


def history():
    with rig() as bench, tempfile.TemporaryDirectory() as folder:
        yield from _long_history(bench, Path(folder))
        yield _import(bench, Path(folder))
        yield _size(bench)


def _time_to_import(player, paths):
    player.page.evaluate(TIME_TO_IMPORT)
    player["open"].set_input_files(paths)
    return player.page.wait_for_function("importTime", timeout=600_000).json_value()


def _long_history(bench, folder):
    choose = random.Random(1)
    played = simulated_game(1, Habits(slow_at="reduced 1-2", jump=6, is_lucky=True), "expert")
    document = write_entry(entry(0).summary, GameRecord("", save_of(played))).document
    breakdown = finish(break_down(finish(review(played))))
    moments, bbbv = finish(find_moments(breakdown)), breakdown.review.figures.bbbv
    skills, costs = write_skills(moments), costs_of(breakdown, moments)
    games = [
        entry(
            number,
            id=str(choose.randrange(10**15)),
            size="30x16/99",
            outcome=choose.choice(["won", "lost"]),
            time_ms=choose.randrange(40_000, 200_000),
            mistakes=choose.randrange(4),
            bbbv=bbbv,
            solved=bbbv,
            skills=skills,
            causes=write_costs(replace(costs, luck=number % 1000)),  # So that each is read anew.
            spots="reduced-1-2:41 one-clue:97",
        )
        for number in range(10_000)
    ]
    backup = folder / "backup.json"
    backup.write_text(backup_of([replace(game, document=document) for game in games]))
    full, empty = bench.settled_player(), bench.settled_player()
    size = f"{backup.stat().st_size / 1e6:.0f} MB"
    yield Figure("Restoring 10,000 games", _time_to_import(full, backup), "ms", baseline=size)

    starts = {full: [], empty: []}
    for player in [full, empty] * 25:
        starts[player].append(started_at(player, "index.html"))
        player.page.goto("about:blank")
    ours, base = (median(starts[player]) for player in (full, empty))
    beside = f"{ours:.0f} ms; with none {base:.0f} ms"
    yield Figure("Start with 10,000 games, to none", ours / base, "times", 1.1, baseline=beside)

    opens, charted, at_once, advised = [], [], [], []
    for _ in range(7):
        full.visit().wait_until_idle()
        at_once.append(full.page.evaluate(TIME_TO_OPEN, "history"))
        settle(full.reload()).page.wait_for_timeout(1000)
        opens.append(full.page.evaluate(TIME_TO_OPEN, "history"))
        charted.append(opens[-1] + full.page.evaluate(TIME_TO_CHART))
        assert full["history-list"].get_attribute("data-total") == "10000"
        settle(full.reload()).page.wait_for_timeout(1000)
        advised.append(full.page.evaluate(TIME_TO_OPEN, "train"))
        assert "You spend" in full["train-advice"].inner_text()
        full.page.goto("about:blank")
    beside = f"with none {settle(empty.visit()).page.evaluate(TIME_TO_OPEN, 'history'):.0f} ms"
    yield Figure("Opening Progress with 10,000 games", median(opens), "ms", 300, baseline=beside)
    yield Figure("The same, until its chart is drawn", median(charted), "ms")
    yield Figure("The same, the moment the tools arrive", median(at_once), "ms")
    beside = f"with none {settle(empty.reload()).page.evaluate(TIME_TO_OPEN, 'train'):.0f} ms"
    yield Figure(
        "The advice in Train with 10,000 games", median(advised), "ms", 300, baseline=beside
    )
    yield _while_judged_again(bench, folder, games, document)


def _while_judged_again(bench, folder, games, document):
    """Opening Progress with games from before there were causes."""
    old = [Entry(replace(game.summary, causes=""), document) for game in games]
    backup, player = folder / "old.json", bench.settled_player()
    backup.write_text(backup_of(old))
    _time_to_import(player, backup)
    opens = []
    for _ in range(7):
        settle(player.reload()).page.wait_for_timeout(2000)
        opens.append(player.page.evaluate(TIME_TO_OPEN, "history"))
    return Figure("Opening Progress while they are judged again", median(opens), "ms", 300)


def _import(bench, folder):
    """Real replays, where there are any, since most of their bytes are the pointer's path."""
    paths = [path for path in (shared.DATA / "archive").glob("*.avf") if path.read_bytes()[5] == 5]
    beside = f"{len(paths)} real AVF files"
    if not paths:
        paths, beside = [folder / f"{seed}.avf" for seed in range(30)], "30 generated files"
        for seed, path in enumerate(paths):
            path.write_bytes(replays.avf(solved_game("expert", seed)))
    each = _time_to_import(bench.settled_player(), paths) / len(paths)
    return Figure("Importing an Expert replay, mean", each, "ms", 100, baseline=beside)


def _size(bench):
    player = bench.settled_player("board=expert&seed=3", reduced_motion="reduce")
    player.click(8, 15)
    for row, column in player.mines():
        player.page.evaluate(f"press({row * 30 + column}, 2)")
    for row, column in player.hidden_safe_cells():
        player.page.evaluate(f"press({row * 30 + column})")
    player.is_in("won")
    beside = f"{len(player.saved().moves)} clicks"
    player.games(1)
    size = player.page.evaluate(STORED_LENGTH)
    return Figure("A played Expert game in the history", size, "bytes", 4000, baseline=beside)
