"""Puts together all that the first move needs. `tools.kit` adds the rest."""

from minesweeper.app.board.input import BoardInput
from minesweeper.app.board.view import BoardView
from minesweeper.app.board.zoom import Zoom
from minesweeper.app.keeping.records import Records
from minesweeper.app.keeping.saved_games import SavedGames
from minesweeper.app.keeping.settings import Settings
from minesweeper.app.keeping.shown_games import ShownGames
from minesweeper.app.keeping.store import Store
from minesweeper.app.messages import Messages
from minesweeper.app.play.commands import PlayCommands
from minesweeper.app.play.controller import Controller
from minesweeper.app.play.fairness import Fairness
from minesweeper.app.play.finder import MatchFinder
from minesweeper.app.play.navigation import Navigation
from minesweeper.app.play.presenter import Presenter
from minesweeper.app.play.previous_game import PreviousGame
from minesweeper.app.play.questions import QuestionMarks
from minesweeper.app.play.scene import PlayScene
from minesweeper.app.play.tab_follower import TabFollower, first_match, left_for
from minesweeper.app.play.too_dense import TooDense
from minesweeper.app.ports import Ports
from minesweeper.app.runner import TaskRunner


class Core:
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
        finder = MatchFinder(saved_games, shown, settings, clock.now, ports.random_seed)

        match, own_game = first_match(finder, tab, messages), shown.own_game
        left_for_link = left_for(match, shown, saved_games)
        self.controller = controller = Controller(match, clock, runner)
        shown.follow(controller)
        saved_games.follow(controller)
        self.fairness = Fairness(store, controller)
        self.records = Records(store, controller, own_game)
        self.navigation = navigation = Navigation(
            controller, finder, saved_games, settings, messages
        )

        questions = QuestionMarks(controller, store, settings)
        self.play = play = PlayScene(controller, questions, store, messages)
        self.view = view = BoardView(play, clock, tab.prefers_no_motion)
        # Whatever was being worked out is out of date. A deal does not depend on flags.
        view.changed.connect(lambda: runner.drop_all(but="deal"))
        view.leaving.connect(runner.drop_all)
        self.zoom = Zoom(view, settings)
        self.input = BoardInput(view, settings)
        self.commands = PlayCommands(controller, navigation, play, view, messages)
        self.presenter = Presenter(controller, navigation, play, view, self.records, messages)
        self.tab_follower = TabFollower(controller, navigation, view, tab, shown, settings)
        self.too_dense = TooDense(controller, navigation, runner, clock)
        self.previous_game = PreviousGame(controller, navigation, messages, clock)
        if left_for_link is not None:
            self.previous_game.offer(left_for_link)
