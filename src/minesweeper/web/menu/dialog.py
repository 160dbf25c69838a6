"""The Menu dialog, with its offer of data that could not be read."""

from minesweeper.app.stage.view import BoardView
from minesweeper.app.storage.store import Store
from minesweeper.web.dom import by_id, open_dialog, show


def open_menu(store: Store, view: BoardView) -> None:
    if view.scene.name not in ("play", "review"):  # There is no game to export.
        by_id("export-format").value = "mine"
    show(by_id("kept"), bool(store.quarantined()))
    open_dialog("menu-dialog")
