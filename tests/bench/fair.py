"""Clicks in fair Expert games, until they are painted."""

import random
from statistics import median

from minesweeper.base.tasks import finish
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from minesweeper.rules.move import Move
from minesweeper.rules.options import Options
from minesweeper.rules.size import parse_size
from minesweeper.solver.odds import find_odds
from tests.bench.figure import Figure
from tests.bench.rig import rig

BOARD = Options(parse_size("expert")).board()
GAMES = 6
NEEDLESS_SHARE = 0.3  # Of the rounds of safe cells, those that begin with a lucky needless guess.
TIME_CLICKS = """async indexes => {
    const times = [], cells = $("#grid").querySelectorAll("td");
    for (const index of indexes) {
        if (cells[index].className != "cell") continue;
        await painted();
        const began = performance.now();
        press(index);
        while (cells[index].className == "cell") await new Promise(done => setTimeout(done));
        await painted();
        times.push(performance.now() - began);
        while (!atRest()) await painted();
    }
    return times;
}"""


def fair():
    with rig() as bench:
        player = bench.settled_player()
        _, plain = _times(player, "", games=2)
        for mode in ("fair", "fair=strict"):
            guesses, others = _times(player, f"&{mode}", GAMES)
            clicks = sorted(guesses + others)
            beside = f"{len(clicks)} clicks; in ordinary games {_at_99(plain):.0f} ms"
            yield Figure(
                f"{mode}: click, 99th percentile", _at_99(clicks), "ms", 50, baseline=beside
            )
            beside = f"{len(guesses)} guesses; at worst {max(guesses):.0f} ms"
            yield Figure(f"{mode}: guess, median", median(guesses), "ms", baseline=beside)


def _at_99(times):
    return sorted(times)[int(0.99 * len(times))]


def _times(player, mode, games):
    """Win games from a corner. In a fair one, each forced guess is on a mine if it can be."""
    guesses, others, choose = [], [], random.Random(1)
    for seed in range(games):
        player.follow_link(f"board=expert&seed={seed}{mode}")
        player.click(0, 0)
        played = [0]
        while not (game := _game_after(player, played)).over:
            chances = finish(find_odds(game.position())).chances
            safe = [cell for cell, chance in enumerate(chances) if chance == 0]
            undecided = [cell for cell, chance in enumerate(chances) if chance not in (None, 0, 1)]
            takes_risk = undecided and "strict" not in mode and choose.random() < NEEDLESS_SHARE
            if takes_risk or not safe:
                is_spared = bool(mode) and not safe
                guess = choose.choice(
                    [c for c in undecided if game.layout.has_mine(c) == is_spared]
                )
                guesses += player.page.evaluate(TIME_CLICKS, [guess])
                played.append(guess)
            others += player.page.evaluate(TIME_CLICKS, safe)
            played += safe
        assert game.state == "won"
    return guesses, others


def _game_after(player, cells):
    game = Game(Layout(BOARD, [BOARD.cell_at(*place) for place in player.mines()]))
    for cell in cells:
        game.play(Move(0, "reveal", cell))
    return game
