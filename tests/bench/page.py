"""The page in Chromium: play, large boards, saving, and a long sitting."""

import json
from statistics import median

from minesweeper.formats.writing import write_file
from tests.bench.figure import Figure
from tests.bench.games import solved_game
from tests.bench.rig import rig, run_python

SAVING = """
from minesweeper.app.game.match import Match
from minesweeper.app.storage.games import GameStore
from minesweeper.app.storage.store import Store
from minesweeper.base.tasks import finish
from minesweeper.formats.game_record import GameRecord
from minesweeper.formats.reading import read_text
from minesweeper.web.adapters.storage import WebStorage

def saving(now, text):
    match = Match(GameRecord("bench", finish(read_text(text)), ""), int)
    games = GameStore(Store(WebStorage(), int, print))
    times = []
    for _ in range(2000):
        match.add_move("flag", match.mines.mines[0])
        began = now()
        games.write(match.to_record(), match.in_progress)
        times.append(now() - began)
    return times
"""


def first_click(bench, address, measure):
    """On each of 11 first visits."""
    times = []
    for seed in range(11):
        player = bench.settled_player(f"{address}&seed={seed}")
        times.append(measure(player))
        player.page.context.close()
    return median(times), f"median of 11 first visits; at worst {max(times):.1f} ms"


def handling_a_click(player):
    player.click(8, 15)
    return sum(player.page.evaluate("handled.splice(0)"))


def play():
    with rig() as bench:
        cold, beside = first_click(bench, "board=expert", handling_a_click)
        yield Figure("The very first click after loading", cold, "ms", 33, baseline=beside)
        cold, beside = first_click(
            bench, "board=expert&no-guess", lambda player: player.page.evaluate("timeToOpen(255)")
        )
        yield Figure("The same, no-guess, until painted", cold, "ms", 100, baseline=beside)

        player = bench.settled_player("board=expert&seed=3")
        handling_a_click(player)
        for place in player.hidden_safe_cells()[:-1]:
            if player.cell(*place).get_attribute("class") == "cell":
                player.page.mouse.click(*player.point(*place))
        handled = player.page.evaluate("handled")
        clicks = sorted(map(sum, zip(handled[::2], handled[1::2], strict=True)))
        beside = f"median {median(clicks):.1f} ms over {len(clicks)} clicks"
        yield Figure("Expert click, slowest", clicks[-1], "ms", 16, baseline=beside)
        firsts = []
        for _ in range(9):
            player["new-game"].click()
            player.page.evaluate("handled.length = 0")
            firsts.append(handling_a_click(player))
        yield Figure("First click of later games, median", median(firsts), "ms", 16)

        player.follow_link("board=30x30/10&seed=1")
        idle = player.page.evaluate("(n => frameGaps(() => {}, () => n++ > 60))(0)")
        gaps = player.page.evaluate("frameGaps(() => press(0), atRest)")
        beside = f"idle page {1000 * len(idle) / sum(idle):.0f}"
        rate = round(1000 * len(gaps) / sum(gaps))
        yield Figure("Ripple on 30x30/10", rate, "frames/s", at_least=59, baseline=beside)
        beside = f"idle page {max(idle):.0f} ms"
        yield Figure("Ripple on 30x30/10, longest frame", max(gaps), "ms", 34, baseline=beside)


def large():
    with rig() as bench:
        for side, mines, limit in ((100, 100, 1000), (100, 2000, 1000), (300, 100, 3000)):
            size, player = f"{side}x{side}/{mines}", bench.settled_player()
            before = heap_mb(player)
            player["level"].select_option("custom")
            for name, value in (("width", side), ("height", side), ("mines", mines)):
                player[name].fill(str(value))
            shown = player.page.evaluate("timeToPaint(() => $('#play').click())")
            yield Figure(f"{size} on screen", shown, "ms", limit)
            click = player.page.evaluate("timeToPaint(() => press(0))")
            yield Figure(f"{size} first click starts to paint", click, "ms", 1000)
            ripple = sum(player.page.evaluate("frameGaps(() => {}, atRest)"))
            yield Figure(f"{size} rest of the ripple", ripple, "ms", 1300)
            per_cell = (heap_mb(player) - before) * 1e6 / side**2
            yield Figure(f"{size} script memory per cell", per_cell, "bytes")
            player.page.context.close()


def keeping():
    with rig() as bench:
        player = bench.settled_player()
        save = write_file(solved_game("expert", 1, 1), "a.json").decode()
        times = run_python(player, SAVING, "saving(now, argument)", save)
        early, late = sum(times[200:400]) / 200, sum(times[-200:]) / 200
        yield Figure("Saving Expert move 200 to 400, mean", early, "ms", 2)
        yield Figure("Saving Expert move 1800 to 2000, mean", late, "ms", min(2, 1.5 * early))

        player = bench.settled_player()
        empty = median(player.reload().page.evaluate("startedAt") for _ in range(5))
        player.open(write_file(solved_game("100x100/2000", 1, 2000), "a.json"))
        player.is_in("playing")
        loads = median(player.reload().page.evaluate("startedAt") for _ in range(5))
        beside = f"whole load {loads:.0f} ms; with an empty game {empty:.0f} ms"
        yield Figure("Resuming 100x100, 2,000 moves", loads - empty, "ms", 500, baseline=beside)
        undos = [player.page.evaluate("timeToPaint(() => $('#undo').click())") for _ in range(5)]
        yield Figure("Undo in it, slowest of 5", max(undos), "ms", 500)


PLAY_GAMES = """async count => {
    const began = performance.now(), cells = $("#grid").querySelectorAll("td");
    for (let game = 0; game < count; game++) {
        $("#new-game").click();
        for (let i = 0; !["won", "lost"].includes($("#grid").dataset.state); i++) press(i * 7 % 64);
        handled.length = 0;
        while (!$("#message-extra").textContent) await new Promise(done => setTimeout(done, 5));
    }
    return (performance.now() - began) / count;
}"""


def heap_mb(player):
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("HeapProfiler.collectGarbage")
    return devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6


def data_mb(player):
    """The heap without the code that the browser has compiled, or its own objects."""
    devtools, chunks = player.page.context.new_cdp_session(player.page), []
    devtools.on("HeapProfiler.addHeapSnapshotChunk", lambda event: chunks.append(event["chunk"]))
    devtools.send("HeapProfiler.takeHeapSnapshot")
    snapshot = json.loads("".join(chunks))
    meta, nodes = snapshot["snapshot"]["meta"], snapshot["nodes"]
    fields, kinds = meta["node_fields"], meta["node_types"][0]
    of_each = [nodes[fields.index(name) :: len(fields)] for name in ("type", "self_size")]
    sizes = zip(*of_each, strict=True)
    return sum(size for kind, size in sizes if kinds[kind] not in ("code", "native")) / 1e6


def endurance():
    with rig() as bench:
        player = bench.settled_player(reduced_motion="reduce")
        player.page.evaluate(PLAY_GAMES, 100)
        data_before, before = data_mb(player), heap_mb(player)
        times = [player.page.evaluate(PLAY_GAMES, 100) for _ in range(5)]
        growth, data_growth = heap_mb(player) - before, data_mb(player) - data_before
    # The history keeps a summary of each game in memory, and the browser compiles more code.
    yield Figure(
        "Memory growth over 500 games", growth, "MB", 1.5, baseline=f"from {before:.1f} MB"
    )
    yield Figure("The same, without compiled code", data_growth, "MB")
    beside = f"{times[0]:.0f} ms a game, then {times[-1]:.0f} ms"
    yield Figure(
        "Last 100 games, to the first", times[-1] / times[0], "times", 1.2, baseline=beside
    )
