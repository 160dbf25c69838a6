"""What leaves the page: saves, other formats, links and quarantined data."""

from collections.abc import Callable

from minesweeper.app.ports import Outbox, Tab
from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.app.storage.store import Store
from minesweeper.base.errors import InputError
from minesweeper.formats.address import write_address
from minesweeper.formats.boards.tatham import write_id
from minesweeper.formats.documents import write_document
from minesweeper.formats.save import Save
from minesweeper.formats.writing import write_file
from minesweeper.rules.layout import Layout, Seed
from minesweeper.text.files import link_copied, saved_as


class Sharing:
    def __init__(self, stage: Stage, store: Store, tab: Tab, outbox: Outbox) -> None:
        self.not_copied: Signal[str] = Signal()  # The text, for the player to copy by hand.
        self.link_to = tab.link_to
        self._stage = stage
        self._store = store
        self._outbox = outbox

    def save(self) -> None:
        self.export("json")

    def export(self, extension: str) -> None:
        """Download whatever is on the board, in the format with this extension."""
        scene, game = self._stage.scene, self._stage.scene.game
        name = f"minesweeper-{game.board.width}x{game.board.height}-{game.mine_count}.{extension}"
        content = game.position() if extension == "mine" else scene.content()
        if isinstance(content, Save) and isinstance(content.mines, Seed) and extension == "json":
            scene.mark_assisted("save")  # The file holds what Cheat would show.
        try:
            self._outbox.download(name, write_file(content, name))
        except InputError as error:
            self._stage.messages.refuse(error)
        else:
            self._stage.messages.say(saved_as(name))

    def share(self) -> None:
        """Copy a link to the game on the board, or before the deal to its size and modes."""
        save = self._stage.scene.content()
        if isinstance(save, Save):
            dealt = isinstance(save.mines, Layout)
            address = write_address(save.options, write_id(save.recording()) if dealt else None)
            copied = link_copied(dealt, is_fair=save.options.fair is not None)
            self.copy(self.link_to(address), lambda: self._stage.messages.say(copied))

    def copy(self, text: str, done: Callable[[], None]) -> None:
        self._outbox.copy(text, done, lambda: self.not_copied.emit(text))

    def export_quarantined(self) -> None:
        document = write_document("kept", {"values": self._store.quarantined()})
        self._outbox.download("minesweeper-kept.json", document.encode())
