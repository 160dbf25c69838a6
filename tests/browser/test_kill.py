"""A browser with a real profile is killed, with all its processes, and started again."""

import contextlib
import json
import os
import signal
import time

import pytest
from playwright.sync_api import Error, expect

from tests.support import chromium
from tests.support.player import Player

DENSE = "board=7x7/16"
# True once the journal has all that `localStorage` has. It takes a quarter of a second.
IS_JOURNALED = """async () => {
    const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const database = await answer(indexedDB.open("minesweeper-journal"));
    const entries = await answer(database.transaction("entries").objectStore("entries").getAll());
    database.close();
    const journaled = Object.assign({}, ...entries.map((entry) => JSON.parse(entry).changes));
    const unjournaled = /:(journal|history-stamp|clock)$/; // The clock never stops changing.
    const keys = Object.keys(localStorage).filter((key) => !unjournaled.test(key));
    return keys.every((key) => journaled[key.replace("minesweeper:", "")] === localStorage[key]);
}"""


class Machine:
    def __init__(self, driver, folder, site):
        self.driver, self.folder, self.site = driver, folder, site

    def start_browser(self):
        self.context = chromium.launch_with_profile(
            self.driver, self.folder, reduced_motion="reduce", service_workers="block"
        )
        self.player = Player(self.context.pages[0], self.site)
        return self.player

    def kill_browser(self):
        deadline = time.monotonic() + 20
        while not self.player.page.evaluate(IS_JOURNALED):
            assert time.monotonic() < deadline
        session = self.context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        (main,) = [process["id"] for process in processes if process["type"] == "browser"]
        with self.context.expect_event("close"):
            os.killpg(main, signal.SIGKILL)  # Playwright gives the browser a group of its own.


@pytest.fixture
def machine(driver, site, tmp_path):
    machine = Machine(driver, tmp_path, site)
    yield machine
    with contextlib.suppress(Error):
        machine.context.close()


def test_a_kill_loses_no_move_no_win_and_no_loss(machine):
    player = machine.start_browser().visit(DENSE)
    for _ in range(4):
        player.win()
        player.is_in("won")
        player["new-game"].click()
    player.click(0, 0)
    for mine in player.mines()[1:]:
        player.flag(*mine)
    before = player.picture()
    machine.kill_browser()

    player = machine.start_browser().visit()
    assert player.picture() == before
    if player["resume"].is_visible():
        player["resume"].click()
    player.click(*player.mines()[0])
    player.is_in("lost")
    machine.kill_browser()

    player = machine.start_browser().visit()
    player.is_in("lost")
    expect(player.games(5).first).to_have_attribute("data-outcome", "lost")
    (record,) = json.loads(player.stored("records"))["records"]
    assert (record["games"], record["wins"]) == (5, 4)
