"""Gives the focus a new place when the button or the cell that had it goes."""

from browser import Element, Event, document, window

from minesweeper.app.stage.stage import Stage
from minesweeper.web.dom import by_id, find_all

# One press too many on these must not land on the board, where it would be a move.
_PARTNERS = {"undo": "redo", "redo": "undo"}


class FocusKeeper:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._game = by_id("game")
        self._focused: Element | None = None  # The last to get the focus, even if it has lost it.
        document.addEventListener("focusin", self._note_focus)
        for signal in (stage.changed, stage.runner.changed, stage.messages.changed):
            # By then, every panel has drawn the change.
            signal.connect(lambda: window.queueMicrotask(self._keep))

    def _note_focus(self, event: Event) -> None:
        self._focused = event.target

    def _keep(self) -> None:
        lost = self._focused
        if lost is None or self._is_usable(lost) or find_all("dialog[open]"):
            return
        if self._is_paused():
            by_id("resume").focus()
        elif lost.id in _PARTNERS and self._is_usable(by_id(_PARTNERS[lost.id])):
            by_id(_PARTNERS[lost.id]).focus()
        else:
            self._stage.view.ask_for_focus()

    def _is_usable(self, element: Element) -> bool:
        if element.matches("td"):  # Measuring a cell would lay the board out on every move.
            return element.isConnected and not self._is_paused()
        is_drawn = element.getClientRects().length > 0
        is_visible = window.getComputedStyle(element).visibility == "visible"
        return is_drawn and is_visible and not element.matches(":disabled")

    def _is_paused(self) -> bool:
        return self._game.getAttribute("data-state") == "paused"
