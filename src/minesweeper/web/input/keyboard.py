"""Hands each key to whatever has a use for it: a field, the board, the level or a button."""

from browser import Event, document

from minesweeper.app.stage.keys import spellings
from minesweeper.web.dom import TEXT_FIELDS, find_all
from minesweeper.web.game.setup import SetupPanel
from minesweeper.web.input.grid_keys import GridKeys
from minesweeper.web.input.shortcuts import Shortcuts


class KeyboardInput:
    def __init__(self, grid_keys: GridKeys, setup: SetupPanel, shortcuts: Shortcuts) -> None:
        self._grid_keys = grid_keys
        self._setup = setup
        self._shortcuts = shortcuts
        document.addEventListener("keydown", self._key)

    def _key(self, event: Event) -> None:
        if event.altKey or not hasattr(event, "key") or find_all("dialog[open]"):
            return
        control = event.ctrlKey or event.metaKey
        for key in spellings(event.key, event.code, control, event.shiftKey):
            if self._press(key, event):
                event.preventDefault()
                return

    def _press(self, key: str, event: Event) -> bool:
        """Act on a key that the focused control has no use for. Return whether it was taken."""
        focus = document.activeElement
        if key == "F2":
            return self._shortcuts.press(key)
        if focus.matches(TEXT_FIELDS):
            return False
        if self._grid_keys.press(key, event):
            return True
        if key.isdigit():
            return event.repeat or self._setup.press_digit(key)
        if key.startswith("Arrow") and not focus.matches("select, [type=range]"):
            self._grid_keys.enter_board()
            return True
        return not focus.matches("select") and self._shortcuts.press(key)
