"""Thousands of seeded actions. The board, the match and a reload must always agree.

And every game that was begun must end up in the history.
"""

import random
from dataclasses import replace

import pytest

from minesweeper.app.history import limits
from minesweeper.rules.game import Game
from minesweeper.rules.layout import Layout
from tests.support import replays
from tests.support.app import App
from tests.support.samples import lost_game

BATCHES, ACTIONS = 40, 40
REPLAY = replays.avf(lost_game())


def buttons(app):
    """What can be pressed just now, as the page would offer it."""
    tools, playback = app.tools, app.tools.reviewer.playback
    controls = {
        "cheat": app.commands.toggle_cheat,
        "undo": app.commands.undo,
        "take-back": app.commands.undo,
        "redo": app.commands.redo,
        "pause": app.commands.toggle_pause,
        "validate": app.commands.validate,
        "leave": app.presenter.return_to_game,
        "again": app.navigation.play_again,
        "flag-mode": app.input.toggle_flag_mode,
        "hint": tools.hints.advance,
        "odds": tools.odds.toggle,
        "review": tools.reviewer.review_match,
        "try-again": tools.reviewer.try_again,
        "save": tools.sharing.save,
        "share": tools.sharing.share,
        "export": lambda: tools.sharing.export("rawvf"),
    }
    options = app.navigation.options
    always = [
        app.navigation.new_game,
        app.previous_game.resume,
        app.runner.cancel,
        lambda: app.commands.change_modes(
            replace(options, grade=None if options.grade else "standard")
        ),
        lambda: app.set_hidden(True) or app.set_hidden(False),
        lambda: app.open(REPLAY),
        lambda: [app.open_game(game) for game in app.games()[:1]],
        lambda: app.open("4x1x1\n.1.."),
    ]
    reviewing = (
        [playback.back, playback.forward, playback.next_stop, playback.play_or_pause]
        if playback
        else []
    )
    return [controls[control] for control in app.status.enabled] * 3 + always + reviewing * 3


def act(app, choose):
    cell, roll = choose.randrange(app.view.board.area), choose.random()
    if roll < 0.4:
        app.input.tap(cell)
    elif roll < 0.55:
        app.input.move(choose.choice(["flag", "chord"]), cell)
    else:
        choose.choice(buttons(app))()
    if choose.random() < 0.3:
        app.clock.run_for(choose.choice([0, 20, 700]))


def settle(app):
    app.clock.slowness = 0
    app.clock.run_for(1)  # A review that was asked for may still open.
    if app.view.scene.name != "play":
        app.presenter.return_to_game()
    app.controller.resume()
    app.clock.run_for(2000)
    if app.play.peeked is not None:
        app.commands.toggle_cheat()


@pytest.mark.parametrize("options", ["", "&wrap", "&finish=validate"])
@pytest.mark.parametrize("seed", range(3))
def test_the_board_the_match_and_a_reload_agree(seed, options, monkeypatch):
    monkeypatch.setattr(limits, "UNFINISHED_KEPT", BATCHES * ACTIONS)
    app, choose, states = App(f"board=9x9/9{options}"), random.Random(seed), set()
    begun = set()
    for _ in range(BATCHES):
        app.database.delay = choose.choice([0, 5])
        app.tab.has_motion, app.clock.slowness = True, choose.choice([0, 10])
        for _ in range(ACTIONS):
            act(app, choose)
            begun |= {app.match.id} if app.match.game.state != "ready" else set()
            states.add((app.view.scene.name, app.state))
        settle(app)
        match, cells = app.match, list(range(app.view.board.area))
        assert app.view.looks == app.play.looks(cells)
        assert (app.view.rippling, app.runner.progress, app.marked("played")) == (False, None, [])
        if isinstance(match.mines, Layout):
            replayed = Game(match.mines, match.options.by_validate)
            for move in match.moves:
                assert replayed.would_waste(move) == (not replayed.play(move))
            assert (replayed.position(), replayed.state) == (match.game.position(), app.state)
        again = app.reloaded()
        assert (again.picture(), again.state) == (app.picture(), app.state)
        assert replace(again.match.to_save(), elapsed_ms=0) == replace(
            match.to_save(), elapsed_ms=0
        )
        app = choose.choice([app, again])
    app.navigation.new_game()
    assert begun <= {game.id for game in app.games()}
    assert states >= {("play", "lost"), ("play", "paused"), ("review", "playing")}
