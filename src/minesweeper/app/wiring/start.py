"""Puts together all that the first move needs. `tools.kit` adds the rest."""

from minesweeper.app.game.commands import PlayCommands
from minesweeper.app.game.controller import Controller
from minesweeper.app.game.next_game import NextGame
from minesweeper.app.game.opener import GameOpener
from minesweeper.app.game.presenter import Presenter
from minesweeper.app.game.previous_game import PreviousGame
from minesweeper.app.game.question_marks import QuestionMarks
from minesweeper.app.game.records import Records
from minesweeper.app.game.router import Router, arrive
from minesweeper.app.game.saved_games import SavedGames
from minesweeper.app.game.scene import PlayScene
from minesweeper.app.game.seen_layouts import SeenLayouts
from minesweeper.app.game.shown_games import ShownGames
from minesweeper.app.game.tab_sync import TabSync
from minesweeper.app.game.too_dense import TooDense
from minesweeper.app.ports import Ports
from minesweeper.app.runner import TaskRunner
from minesweeper.app.stage.input import BoardInput
from minesweeper.app.stage.messages import Messages
from minesweeper.app.stage.view import BoardView
from minesweeper.app.stage.zoom import Zoom
from minesweeper.app.storage.settings import Settings
from minesweeper.app.storage.store import Store


class StartParts:
    """Only holds the parts; none of them is given this object.

    They hear the controller in the order that they are made: a move is saved and counted before it
    is shown.
    """

    def __init__(self, ports: Ports) -> None:
        clock, tab = ports.clock, ports.tab
        self.messages = messages = Messages()
        self.runner = runner = TaskRunner(clock, messages.refuse)
        self.store = store = Store(ports.storage, clock.date, messages.warn)
        self.settings = settings = Settings(store)
        self.saved_games = saved_games = SavedGames(store)
        self.shown_games = shown = ShownGames(
            store, saved_games, ports.tab_storage, ports.random_seed
        )
        self.opener = opener = GameOpener(saved_games, shown, settings, messages, ports.random_seed)

        first, training = arrive(tab, opener, messages)
        own_game, left_for_link = shown.own_game, shown.left_for(first)
        self.controller = controller = Controller(first, clock, runner)
        opener.opened.connect(controller.start)
        shown.follow(controller)
        saved_games.follow(controller)
        self.seen_layouts = SeenLayouts(store, controller)
        self.records = Records(store, controller, own_game)

        questions = QuestionMarks(controller, store, settings)
        self.play = play = PlayScene(controller, questions, store, messages)
        self.view = view = BoardView(play, clock, tab.prefers_no_motion)
        # Whatever was being worked out is out of date. A deal does not depend on flags.
        view.changed.connect(lambda: runner.drop_all(but="deal"))
        view.leaving.connect(runner.drop_all)
        self.zoom = Zoom(view, settings)
        self.input = BoardInput(view, settings)
        self.next_game = NextGame(view, messages, controller, opener, settings)
        self.commands = PlayCommands(controller, opener, play, view, messages)
        self.tab_sync = TabSync(tab, view, controller, opener, saved_games, shown, settings)
        self.presenter = Presenter(controller, self.tab_sync, play, view, self.records, messages)
        self.router = Router(tab, view, messages, controller, opener, training)
        self.too_dense = TooDense(controller, self.next_game, runner, clock)
        self.previous_game = PreviousGame(controller, opener, messages, clock)
        if left_for_link is not None:
            self.previous_game.offer(left_for_link)
