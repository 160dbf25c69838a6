"""Keeps the match in step with the browser's tab: its address, being hidden, and other tabs."""

from minesweeper.app.board.view import BoardView
from minesweeper.app.messages import Messages
from minesweeper.app.play.controller import Controller
from minesweeper.app.play.finder import MatchFinder
from minesweeper.app.play.match import Match
from minesweeper.app.play.navigation import Navigation
from minesweeper.app.ports import Storage, Tab
from minesweeper.base.errors import InputError
from minesweeper.text.refusals import explain

_OWN_GAME = "game"


def first_match(finder: MatchFinder, tab: Tab, tab_storage: Storage, messages: Messages) -> Match:
    """With a bad address, the tab goes on with the game that it had."""
    own_id = tab_storage.get(_OWN_GAME)
    try:
        return finder.for_address(tab.address(), own_id)
    except InputError as error:
        match = finder.for_address(finder.own_address(own_id), own_id)
        messages.warn(explain(error))
        return match


class TabFollower:
    def __init__(
        self,
        controller: Controller,
        navigation: Navigation,
        view: BoardView,
        tab: Tab,
        tab_storage: Storage,
    ) -> None:
        self._controller = controller
        self._navigation = navigation
        self._view = view
        self._tab = tab
        self._tab_storage = tab_storage
        match = controller.match
        if match.address and match.id != tab_storage.get(_OWN_GAME):
            navigation.mention_other_games()
        self._adopt(match)
        controller.started.connect(self._adopt)

    def address_changed(self) -> None:
        if self._tab.address() != self._controller.match.address:
            self._navigation.visit(self._tab.address())
            self._tab.show_address(self._controller.match.address)

    def visibility_changed(self) -> None:
        if self._tab.hidden():
            self._controller.pause("away")
        else:
            self.storage_changed()

    def storage_changed(self) -> None:
        if self._view.scene.name == "play" and not self._tab.hidden():
            self._navigation.catch_up()

    def _adopt(self, match: Match) -> None:
        self._tab_storage.set(_OWN_GAME, match.id)
        self._tab.show_address(match.address)
        if self._tab.hidden():
            self._controller.pause("away")
