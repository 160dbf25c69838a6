"""The ways in which a file or a text reaches the page: a picker, a drop, a paste."""

from browser import DataTransfer, Event, File, document

from minesweeper.app.signals import Signal
from minesweeper.web.adapters.loader import ToolLoader
from minesweeper.web.dom import by_id, on


class FileInput:
    """What arrives before the tools have loaded waits for them."""

    def __init__(self, loader: ToolLoader) -> None:
        self.file_given: Signal[File] = Signal()
        self.text_given: Signal[str] = Signal()
        self.records_given: Signal[File] = Signal()
        self._loader = loader
        on("open", "change", lambda: self._pick("open", self.file_given))
        on("import", "change", lambda: self._pick("import", self.records_given))
        document.addEventListener("dragover", lambda event: event.preventDefault())
        document.addEventListener("drop", lambda event: self._take(event, event.dataTransfer))
        document.addEventListener("paste", self._paste)

    def _pick(self, name: str, given: Signal[File]) -> None:
        picker = by_id(name)
        if picker.files.length > 0:
            self._give(picker.files.item(0), given)
            picker.value = ""  # So that picking the same file again is a change.

    def _paste(self, event: Event) -> None:
        if not document.activeElement.matches("input[type=text], textarea"):
            self._take(event, event.clipboardData)

    def _take(self, event: Event, data: DataTransfer) -> None:
        event.preventDefault()
        text = data.getData("text/plain")
        if data.files.length > 0:
            self._give(data.files.item(0), self.file_given)
        elif text:
            self._loader.when_loaded(lambda: self.text_given.emit(text))

    def _give(self, file: File, given: Signal[File]) -> None:
        self._loader.when_loaded(lambda: given.emit(file))
