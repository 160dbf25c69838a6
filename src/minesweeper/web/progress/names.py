"""The list in which the player says which names in imported games are theirs."""

from browser import Element

from minesweeper.app.progress.screen import ProgressScreen
from minesweeper.text.progress import player_name
from minesweeper.web.buttons import Buttons
from minesweeper.web.dom import by_id, copy_of, fill, show


class NameList:
    def __init__(self, buttons: Buttons, screen: ProgressScreen) -> None:
        self._screen = screen
        self._boxes: list[tuple[str, Element]] = []
        buttons.bind("names-all", lambda: screen.set_mine(screen.choices.names, are_mine=True))

    def draw(self) -> None:
        names = self._screen.choices.names
        show(by_id("names"), bool(names))
        if names != [name for name, _ in self._boxes]:
            by_id("names-list").textContent = ""
            self._boxes = [(name, self._add_box(name)) for name in names]
        for name, box in self._boxes:
            box.checked = self._screen.is_mine(name)

    def _add_box(self, name: str) -> Element:
        label = by_id("names-list").appendChild(copy_of("name-choice"))
        fill(label, "span", [player_name(name)])
        box = label.querySelector("input")
        box.addEventListener("change", lambda _: self._screen.set_mine([name], box.checked))
        return box
