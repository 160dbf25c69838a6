"""Keeps a <dialog> and the screen that it shows open and closed together."""

from minesweeper.app.game.pausing_screen import PausingScreen
from minesweeper.web.dom import by_id, on, open_dialog


def bind_dialog(name: str, screen: PausingScreen) -> None:
    dialog = by_id(name)
    screen.opened.connect(lambda: None if dialog.open else open_dialog(name))
    screen.closed.connect(lambda: dialog.close())
    # The event comes late, perhaps after the dialog has opened again.
    on(name, "close", lambda: None if dialog.open else screen.close())
