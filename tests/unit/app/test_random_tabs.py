"""Seeded actions in two tabs, over play, Progress and training. No game is lost or doubled."""

import random

import pytest

from minesweeper.app.history import limits
from minesweeper.formats.history.summary import OWN
from minesweeper.formats.origin import DAILY_BOARD
from tests.support.app import App
from tests.support.random_actions import act, settle, ways_through_training

ACTIONS = 500


class Browser:
    """Two tabs, and an account of their games that is kept apart from the game's own."""

    def __init__(self, seed):
        self.choose = random.Random(seed)
        self.begun, self.endings, self.scenes = set(), {}, set()
        self.backup = None
        self.front = self.watched(App("board=6x6/5"))
        self.back = self.watched(self.front.other_tab())

    def watched(self, app):
        app.controller.moved.connect(self.note_move)
        app.controller.ended.connect(self.note_ending)
        app.database.delay = self.choose.choice([0, 5])
        return app

    def note_move(self, match, _):
        """Flags alone go on into the match that a change of modes makes."""
        if match.game.state != "ready":
            self.begun.add(match.id)

    def note_ending(self, match):
        by_first_click = match.to_save().recording().opened().replay().over
        counts = not (match.assisted or match.origin is DAILY_BOARD or by_first_click)
        self.endings.setdefault(match.id, (match.game.state, counts))

    def step(self):
        app, choose = self.front, self.choose
        roll = choose.random()
        if roll < 0.65:
            act(app, choose)
        elif roll < 0.75:
            choose.choice(ways_through_training(app, choose))()
        else:
            choose.choice([self.switch, self.switch, self.reload, self.finish, self.browse])()
        self.scenes.add(self.front.stage.scene.name)
        self.back.tab_sync.storage_changed()
        for tab in (self.front, self.back):
            tab.clock.run_for(choose.choice([0, 0, 30]))

    def switch(self):
        """The other tab may be in a window beside this one."""
        self.front.set_hidden(self.choose.random() < 0.5)
        self.front, self.back = self.back, self.front
        self.front.set_hidden(False)

    def reload(self):
        """Whatever the tab was still doing is cut off."""
        self.front = self.watched(self.front.reloaded())

    def finish(self):
        app = self.front
        settle(app)
        if app.match.game.state == "playing":
            app.win() if self.choose.random() < 0.6 else app.click(*app.mines()[0])
        else:
            app.next_game.start()
            app.click(0, 0)

    def browse(self):
        app, games = self.front, self.front.games()
        action = self.choose.choice(["open", "open", "delete and undo", "back up", "restore"])
        if action == "back up":
            self.backup = app.backup()
        elif action == "restore" and self.backup:
            app.open(self.backup)
        elif action == "open" and games:
            app.open_game(self.choose.choice(games))
        elif games:
            screen, game = app.progress(), self.choose.choice(games)
            for change in (screen.delete, screen.undelete):
                change(game)
                app.finish_chores()
            screen.close()

    def close_and_reopen(self):
        app = self.front.other_tab()
        app.next_game.start()
        app.clock.run_for(1000)
        return app


@pytest.mark.parametrize("seed", [0, 1, 2, 76, 282, 288, 355, 366])
def test_no_game_is_lost_or_counted_twice(seed, monkeypatch):
    monkeypatch.setattr(limits, "UNFINISHED_KEPT", ACTIONS)
    browser = Browser(seed)
    for _ in range(ACTIONS):
        browser.step()
    app = browser.close_and_reopen()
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
    assert browser.scenes >= {"play", "review", "puzzle"}
