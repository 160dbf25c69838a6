"""The Menu dialog, with its offer of data that could not be read."""

from minesweeper.app.keeping.store import Store
from minesweeper.web.dom import by_id, open_dialog, show


def open_menu(store: Store) -> None:
    show(by_id("kept"), bool(store.quarantined()))
    open_dialog("menu-dialog")
