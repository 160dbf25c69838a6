"""Puts together all that the first move needs. `tools.kit` adds the rest."""

from minesweeper.app.board.input import BoardInput
from minesweeper.app.board.view import BoardView
from minesweeper.app.keeping.records import Records
from minesweeper.app.keeping.saved_games import SavedGames
from minesweeper.app.keeping.settings import Settings
from minesweeper.app.keeping.store import Store
from minesweeper.app.messages import Messages
from minesweeper.app.play.commands import PlayCommands
from minesweeper.app.play.controller import Controller
from minesweeper.app.play.finder import MatchFinder
from minesweeper.app.play.navigation import Navigation
from minesweeper.app.play.presenter import Presenter
from minesweeper.app.play.scene import PlayScene
from minesweeper.app.play.tab_follower import TabFollower, first_match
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
        saved_games = SavedGames(store)
        finder = MatchFinder(saved_games, settings, clock.now, ports.random_seed)

        match = first_match(finder, tab, ports.tab_storage, messages)
        self.controller = controller = Controller(match, clock, runner)
        saved_games.follow(controller)
        self.records = Records(store, controller)
        self.navigation = navigation = Navigation(
            controller, finder, saved_games, settings, messages
        )

        self.play = play = PlayScene(controller, store, messages)
        self.view = view = BoardView(play, clock, tab.prefers_no_motion)
        view.changed.connect(runner.drop_all)  # Whatever was being worked out is out of date.
        self.input = BoardInput(view)
        self.commands = PlayCommands(controller, navigation, play, view, messages)
        self.presenter = Presenter(controller, navigation, play, view, self.records, messages)
        self.tab_follower = TabFollower(controller, navigation, view, tab, ports.tab_storage)
