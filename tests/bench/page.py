"""The page in Chromium: start-up, play, large boards, saving, and a long sitting."""

from statistics import median

from minesweeper.formats.files import write_file
from tests.bench.figure import Figure
from tests.bench.games import solved_game
from tests.bench.rig import rig, run_python

SAVING = """
from minesweeper.formats.files import read_text
from minesweeper.session.keeper import Keeper
from minesweeper.session.store import Store
from minesweeper.web.storage import WebStorage

def saving(now, text):
    keeper = Keeper(Store(WebStorage(), int, print), int, int)
    keeper.visit("board=expert", None)
    keeper.add(read_text(text))
    times = []
    for _ in range(2000):
        keeper.session.play("flag", keeper.session.game.layout.mines[0])
        began = now()
        keeper.store()
        times.append(now() - began)
    return times
"""


def started_at(player, name):
    player.page.goto("about:blank")
    player.page.wait_for_timeout(300)  # For whatever the last visit left running.
    player.page.goto(player.site + name)
    return player.started().page.evaluate("startedAt")


def startup():
    names = ("baseline.html", "index.html")
    first, later = {name: [] for name in names}, {name: [] for name in names}
    with rig() as bench:
        for name in names * 9:
            player = bench.player()
            bench.sent.clear()
            first[name].append(started_at(player, name))
            if name == "index.html":
                player.page.wait_for_function("navigator.serviceWorker.controller !== null")
                player.wait_until_idle()
                fetched = sum(bench.sent)
            later[name] += [started_at(player, name) for _ in range(5)]
            player.page.context.close()
    for title, times, limit in (("First visit", first, 2.5), ("Later visits", later, 2)):
        bare, game = (median(times[name]) for name in names)
        beside = f"{game:.0f} ms; a bare Brython page {bare:.0f} ms"
        yield Figure(f"{title}, to a bare page", game / bare, "times", limit, baseline=beside)
    yield Figure("Fetched, offline copy included", fetched / 1e6, "MB", 2)


def play():
    with rig() as bench:
        player = bench.settled_player("board=expert&seed=3")
        player.click(8, 15)
        cold = sum(player.page.evaluate("handled.splice(0)"))
        for place in player.hidden_safe_cells()[:-1]:
            if player.cell(*place).get_attribute("class") == "cell":
                player.page.mouse.click(*player.point(*place))
        handled = player.page.evaluate("handled")
        clicks = sorted(map(sum, zip(handled[::2], handled[1::2], strict=True)))
        beside = f"median {median(clicks):.1f} ms over {len(clicks)} clicks"
        yield Figure("Expert click, slowest", clicks[-1], "ms", 16, baseline=beside)
        yield Figure("The very first click after loading", cold, "ms", 16)
        firsts = []
        for _ in range(9):
            player["new-game"].click()
            player.page.evaluate("handled.length = 0")
            player.click(8, 15)
            firsts.append(sum(player.page.evaluate("handled")))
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


def endurance():
    with rig() as bench:
        player = bench.settled_player(reduced_motion="reduce")
        player.page.evaluate(PLAY_GAMES, 100)
        before = heap_mb(player)
        times = [player.page.evaluate(PLAY_GAMES, 100) for _ in range(5)]
        growth = heap_mb(player) - before
    yield Figure("Memory growth over 500 games", growth, "MB", 1, baseline=f"from {before:.1f} MB")
    beside = f"{times[0]:.0f} ms a game, then {times[-1]:.0f} ms"
    yield Figure(
        "Last 100 games, to the first", times[-1] / times[0], "times", 1.2, baseline=beside
    )
