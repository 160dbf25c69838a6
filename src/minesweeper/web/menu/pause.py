"""Tells `DialogPause` when the Menu, Help or a dialog that they lead to is open."""

from browser import window

from minesweeper.app.game.dialog_pause import DialogPause
from minesweeper.web.dom import by_id

_DIALOGS = ("menu-dialog", "help-dialog", "paste-dialog", "share-dialog", "box-dialog")


def pause_under_dialogs(pause: DialogPause) -> None:
    dialogs = [by_id(name) for name in _DIALOGS]

    def report(*_: object) -> None:
        pause.set_open("menu", any(dialog.open for dialog in dialogs))

    # A dialog has no event for opening, and the one for closing comes a frame late.
    observer = window.MutationObserver.new(report)
    for dialog in dialogs:
        observer.observe(dialog, {"attributeFilter": ["open"]})
