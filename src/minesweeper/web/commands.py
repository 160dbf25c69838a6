"""Connects buttons to features, and loads each feature when it is first asked for.

`<button data-command="review.open">` calls the method `open` of the class `Feature` in
`web/features/review.py`. A new feature is a new file there and a button; nothing else changes.
"""

from __future__ import annotations

from browser import Element

from minesweeper.web.dom import find_all
from minesweeper.web.modules import import_then
from minesweeper.web.page import Page


class Commands:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._features: dict[str, object] = {}
        for button in find_all("[data-command]"):
            self._bind(button)

    def add(self, name: str, feature: object) -> None:
        """For a feature that is there from the start."""
        self._features[name] = feature

    def run(self, command: str, *arguments: object) -> None:
        name, method = command.split(".")
        module = f"minesweeper.web.features.{name}"

        def call() -> None:
            if name not in self._features:
                self.add(name, __import__(module, fromlist=["Feature"]).Feature(self._page))
            getattr(self._features[name], method)(*arguments)

        if name in self._features:
            call()
        else:
            import_then(module, call)

    def _bind(self, button: Element) -> None:
        command = button.getAttribute("data-command")
        button.addEventListener("click", lambda _: self.run(command))
