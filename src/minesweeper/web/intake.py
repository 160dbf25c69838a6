"""The ways in which a file or a text reaches the page: the picker, a drop, a paste."""

from __future__ import annotations

from browser import DataTransfer, Event, document

from minesweeper.web.commands import Commands
from minesweeper.web.dom import by_id, on


class Intake:
    def __init__(self, commands: Commands) -> None:
        self._commands = commands
        on("open", "change", lambda: self._pick("open", "opening.file"))
        on("import", "change", lambda: self._pick("import", "records.merge"))
        document.addEventListener("dragover", lambda event: event.preventDefault())
        document.addEventListener("drop", lambda event: self._take(event, event.dataTransfer))
        document.addEventListener("paste", self._paste)

    def _pick(self, name: str, command: str) -> None:
        picker = by_id(name)
        if picker.files.length > 0:
            self._commands.run(command, picker.files.item(0))
            picker.value = ""  # So that picking the same file again is a change.

    def _paste(self, event: Event) -> None:
        if not document.activeElement.matches("input[type=text], textarea"):
            self._take(event, event.clipboardData)

    def _take(self, event: Event, data: DataTransfer) -> None:
        event.preventDefault()
        if data.files.length > 0:
            self._commands.run("opening.file", data.files.item(0))
        elif data.getData("text/plain"):
            self._commands.run("opening.text", data.getData("text/plain"))
