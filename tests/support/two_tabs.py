"""Two tabs of one browser, in which a player acts at random."""

import random

from minesweeper.formats.origin import DAILY_BOARD
from tests.support.app import App
from tests.support.random_actions import act, settle, ways_through_training


class Browser:
    """Two tabs, and an account of their games that is kept apart from the game's own."""

    def __init__(self, seed, profile=None):
        self.choose = random.Random(seed)
        self.begun, self.endings, self.scenes = set(), {}, set()
        self.backup = None
        self.front = self.watched(App("board=6x6/5", profile))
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
