"""Seeded actions in two tabs, over play, Progress and training. No game is lost or doubled."""

import pytest

from minesweeper.app.history import limits
from minesweeper.formats.history.summary import OWN
from tests.support.random_actions import REPLAY
from tests.support.two_tabs import Browser

ACTIONS = 500


@pytest.mark.parametrize("seed", [0, 1, 2, 76, 282, 288, 355, 366])
def test_no_game_is_lost_or_counted_twice(seed, monkeypatch):
    monkeypatch.setattr(limits, "UNFINISHED_KEPT", ACTIONS)
    browser = Browser(seed)
    for _ in range(ACTIONS):
        browser.step()
    app = browser.close_and_reopen()
    app.open(REPLAY)
    games = app.games()
    own = {game.id: game.outcome for game in games if game.player == OWN}
    assert browser.begun - own.keys() == set()
    assert {name: outcome for name, outcome in own.items() if outcome != "unfinished"} == {
        name: outcome for name, (outcome, _) in browser.endings.items()
    }
    assert len(games) - len(own) == 1  # The replay, however often it was opened.
    counted = [outcome for outcome, counts in browser.endings.values() if counts]
    records = app.records.all().values()
    assert sum(record.games for record in records) == len(counted) > 0
    assert sum(record.wins for record in records) == counted.count("won")
    assert browser.scenes >= {"play", "review"}
    assert browser.scenes & {"puzzle", "lesson"}
