"""What the page says: the message under the board, and announcements for screen readers."""

from __future__ import annotations

from minesweeper.base.errors import InputError
from minesweeper.text.refusals import explain
from minesweeper.web.dom import by_id, show


class Messages:
    def __init__(self) -> None:
        self._box, self._announcer = by_id("message"), by_id("announcer")
        self._main, self._extra = by_id("message-main"), by_id("message-extra")
        self._warning, self._way_back = by_id("message-warning"), by_id("way-back")
        self._empty = False

    def say(self, text: str, tone: str = "plain") -> None:
        """The tones are plain, won, lost and error."""
        self._box.setAttribute("data-tone", tone)
        self._main.textContent = text
        self._extra.textContent = ""
        self._empty = False

    def add(self, text: str) -> None:
        """A second line, which is read out without the first being read again."""
        self._extra.textContent = f" {text}"
        self._empty = False

    def refuse(self, error: InputError) -> None:
        self.complain(explain(error))

    def complain(self, text: str) -> None:
        self.say(text, "error")

    def warn(self, text: str) -> None:
        """Stays beside other messages until `clear`."""
        self._warning.textContent += f"{text} "
        self._empty = False

    def offer_way_back(self) -> None:
        self.add("Your game in progress is kept.")
        show(self._way_back, True)

    def announce(self, text: str) -> None:
        self._announcer.textContent = text

    def clear(self) -> None:
        if not self._empty:
            self.say("")
            self._warning.textContent = ""
            show(self._way_back, False)
            self._empty = True
