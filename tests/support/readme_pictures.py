"""Takes the README's pictures. The games in them are simulated."""

from dataclasses import replace

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from minesweeper.base.tasks import finish
from minesweeper.formats.writing import write_file
from minesweeper.rules.move import Move
from minesweeper.solver.hint import find_hint
from minesweeper.solver.puzzles import fresh_puzzle, solve
from tests.support import chromium
from tests.support.player import Player
from tests.support.serving import http_server
from tests.support.shared import ROOT
from tests.support.simulated import Habits, simulated_game

GAMES = 36


def _game(player):
    game = simulated_game(4, Habits(waste_rate=0, is_lucky=True), "expert")
    for count in range(len(game.moves) // 4, len(game.moves)):
        hint = finish(find_hint(game.replay(count).position(), game.moves[count - 1].cell))
        if hint.skill == "two-clue":
            break
    mines = sorted({mine for step in hint.steps[:-1] for mine in step.mines})
    flags = [Move(game.time_ms(count), "flag", mine) for mine in mines]
    player.open(write_file(replace(game, moves=game.moves[:count] + flags), "a.json"))
    player.is_in("playing")
    while player.count(".hinted") == 0:
        player["hint"].click()


def _puzzle(player):
    player.follow_link("puzzle=1-2-1&seed=2")
    player.reads("Reveal a cell")
    puzzle = finish(fresh_puzzle("1-2-1", 2))
    player.click(*puzzle.position.board.locate(finish(solve(puzzle)).answers[0]))
    player.reads("Solved")


def _progress(player):
    """A player who finds the next place sooner and sooner."""
    files = {}
    for day in range(GAMES):
        game = simulated_game(day, Habits(jump=22 - day / 2), "intermediate")
        played_at = f"2026-11-{1 + day // 2:02}T{18 + day % 2}:{day:02}:00"
        game = replace(game, played_at=played_at, player="Example")
        files[f"{day}.rawvf"] = write_file(game, "a.rawvf")
    player.open_all(files)
    player.games(GAMES)
    expect(player["skills-note"]).to_contain_text(f"From {GAMES} games", timeout=240_000)


def photograph():
    with http_server(ROOT) as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for name, set_up in (("game", _game), ("puzzle", _puzzle), ("progress", _progress)):
            page = browser.new_page(
                viewport={"width": 1280, "height": 720}, reduced_motion="reduce"
            )
            set_up(Player(page, site).visit("board=expert"))
            page.mouse.move(0, 0)
            path = ROOT / "docs" / f"{name}.png"
            page.screenshot(path=path)
            Image.open(path).quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)


if __name__ == "__main__":
    photograph()
