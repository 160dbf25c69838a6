"""Thousands of seeded actions; after each batch the grid, the game and a reload must agree."""

import random

import pytest

from minesweeper.formats.files import read_file
from minesweeper.session.looks import game_look
from tests.support.pictures import draw

KEYS = "uuuyyccpphhhoorrt,.[]kbbagnx"
BATCHES, ACTIONS = 4, 260

# Events made in the page, so that many arrive within one ripple, deal or hint.
FIRE = """async actions => {
    for (const [kind, value, pause] of actions) {
        const cells = document.querySelectorAll("#grid td");
        const cell = cells[Math.floor(value * cells.length)];
        const mouse = (type, button) => cell.dispatchEvent(
            new MouseEvent(type, {button, buttons: [1, 4, 2][button], bubbles: true}));
        if (typeof kind == "number") { mouse("mousedown", kind); mouse("mouseup", kind); }
        else document.body.dispatchEvent(new KeyboardEvent("keydown", {key: kind, bubbles: true}));
        if (pause) await new Promise(done => setTimeout(done));
    }
}"""


def agreed_picture(player):
    for button in ("#leave", "#cover button", "#cheat[aria-pressed=true]:enabled"):
        if player.page.locator(button).is_visible():
            player.page.locator(button).click()
    shown = player.picture()
    with player.page.expect_download() as download:
        player.page.keyboard.press("s")
    recording = read_file(download.value.path().read_bytes()).recording
    game = recording.replay()
    looks = game_look(game, start=recording.start)(list(range(game.board.area)))
    assert shown == draw(looks, game.board.width)
    assert player["mines-left"].inner_text() == str(game.mines_left)
    player.is_in(game.state)
    return shown


@pytest.mark.parametrize(("seed", "options"), [(1, ""), (2, "&wrap"), (3, "&finish=validate")])
def test_the_grid_the_game_and_a_reload_agree(new_player, seed, options):
    player, choose = new_player(reduced_motion="no-preference"), random.Random(seed)
    player.page.add_init_script(
        f"{{ let state = {seed}; Math.random = () => (state = state * 48271 % 2147483647) / 2**31;"
        "state += 1000 * (sessionStorage.loads = +(sessionStorage.loads ?? 0) + 1) }"
    )
    player.visit(f"board=9x9/9{options}")
    for _ in range(BATCHES):
        player.wait_until_idle()
        kinds = choose.choices([0, 0, 0, 1, 2, 2] * 5 + list(KEYS), k=ACTIONS)
        player.page.evaluate(FIRE, [[k, choose.random(), choose.random() < 0.3] for k in kinds])
        if player["cancel"].is_visible():
            player.page.keyboard.press("x")
        shown = agreed_picture(player)
        assert player.reload().picture() == shown
