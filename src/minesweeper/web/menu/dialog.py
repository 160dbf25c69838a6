"""The Menu dialog, with its offer of data that could not be read."""

from minesweeper.app.stage.scene import Scene
from minesweeper.app.storage.store import Store
from minesweeper.rules.excerpt import Excerpt
from minesweeper.rules.position import Position
from minesweeper.web.dom import by_id, open_dialog, show


def open_menu(store: Store, scene: Scene) -> None:
    if isinstance(scene.content(), (Position, Excerpt)):  # There is no game to export.
        by_id("export-format").value = "mine"
    show(by_id("kept"), bool(store.quarantined()))
    open_dialog("menu-dialog")
