"""Keeps the match in step with the browser's tab: its address, being hidden, and other tabs."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.finder import MatchFinder
from minesweeper.app.game.game_parts import StoredGame
from minesweeper.app.game.match import Match
from minesweeper.app.game.navigation import Navigation
from minesweeper.app.game.saved_games import SavedGames
from minesweeper.app.game.shown_games import ShownGames
from minesweeper.app.ports import Tab
from minesweeper.app.signals import Signal
from minesweeper.app.stage.messages import Messages
from minesweeper.app.stage.view import BoardView
from minesweeper.app.storage.settings import Settings
from minesweeper.base.errors import InputError
from minesweeper.formats.address import asks_for_training
from minesweeper.text.refusals import explain


def first_match(finder: MatchFinder, tab: Tab, messages: Messages) -> Match:
    """With no address, or a bad one, it is the game that was last shown."""
    try:
        if (tab.address() or tab.came_back()) and not asks_for_training(tab.address()):
            return finder.for_address(tab.address())
    except InputError as error:
        messages.warn(explain(error))
    return finder.last_shown()


def left_for(match: Match, shown_games: ShownGames, saved_games: SavedGames) -> StoredGame | None:
    """The game in progress that was on show before a link opened the page with this match."""
    if not match.address or match.id == shown_games.own_game:
        return None
    for shown in shown_games.latest()[:1]:
        last = saved_games.listing(shown.game)
        if last is not None and last.in_progress and last.id != match.id:
            return saved_games.read(last.id)
    return None


class TabFollower:
    def __init__(
        self,
        controller: Controller,
        navigation: Navigation,
        view: BoardView,
        tab: Tab,
        shown_games: ShownGames,
        settings: Settings,
    ) -> None:
        self.looked_at: Signal[()] = Signal()
        self._controller = controller
        self._navigation = navigation
        self._view = view
        self._tab = tab
        self._shown_games = shown_games
        self._settings = settings
        # It waits for the tools, and stays in the address bar until a match is on the board again.
        self.training_address = tab.address() if asks_for_training(tab.address()) else ""
        self.training_wanted: Signal[()] = Signal()
        self._adopt(controller.match)
        controller.started.connect(self._adopt)
        view.laid_out.connect(self._follow_scene)

    def address_changed(self) -> None:
        address, is_playing = self._tab.address(), self._view.scene.name == "play"
        if address == self._controller.match.address and is_playing:
            return
        if asks_for_training(address):
            self.training_address = address
            self.training_wanted.emit()
        else:
            self._navigation.visit(address)
            self.show_match_address()

    def go_to_training(self, address: str) -> None:
        self._tab.show_address(address)
        self.address_changed()

    def show_match_address(self) -> None:
        self.training_address = ""
        self._tab.show_address(self._controller.match.address)

    def attention_changed(self) -> None:
        """The tab was hidden, shown or given the focus."""
        if self._tab.hidden():
            self._controller.pause("away")
        else:
            self._shown_games.note(self._controller.match)
            self.storage_changed()
            self.looked_at.emit()

    def storage_changed(self) -> None:
        self._settings.catch_up()
        if self._view.scene.name == "play" and not self._tab.hidden():
            self._navigation.catch_up()

    def _follow_scene(self) -> None:
        if self.training_address and self._view.scene.name not in ("puzzle", "lesson"):
            self.show_match_address()

    def _adopt(self, match: Match) -> None:
        if not self.training_address:
            self._tab.show_address(match.address)
        if self._tab.hidden():
            self._controller.pause("away")
