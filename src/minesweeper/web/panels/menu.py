"""The Menu dialog's list of other games, and its offer of data that could not be read."""

from minesweeper.app.keeping.store import Store
from minesweeper.app.play.navigation import Navigation, OtherGame
from minesweeper.text import tools as words
from minesweeper.web.dom import add, by_id, close_dialogs, open_dialog, show


class MenuPanel:
    def __init__(self, navigation: Navigation, store: Store) -> None:
        self._navigation = navigation
        self._store = store

    def open(self) -> None:
        games = self._navigation.other_games()
        by_id("aside-list").textContent = ""
        for game in games:
            self._list_game(game)
        show(by_id("aside"), bool(games))
        show(by_id("kept"), bool(self._store.quarantined()))
        open_dialog("menu-dialog")

    def _list_game(self, game: OtherGame) -> None:
        def resume(_: object) -> None:
            close_dialogs()
            self._navigation.resume(game.id)

        def discard(_: object) -> None:
            self._navigation.discard(game.id)
            self.open()

        row = add(by_id("aside-list"), "li")
        add(row, "span", words.other_game(game.options, game.moves))
        add(row, "button", words.resume()).addEventListener("click", resume)
        add(row, "button", words.discard()).addEventListener("click", discard)
