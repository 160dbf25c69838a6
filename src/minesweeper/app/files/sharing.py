"""What leaves the page: saves, other formats, links and quarantined data."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.ports import Outbox, Tab
from minesweeper.app.review.scene import ReviewScene
from minesweeper.app.signals import Signal
from minesweeper.app.stage.messages import Messages
from minesweeper.app.stage.view import BoardView
from minesweeper.app.storage.store import Store
from minesweeper.base.errors import InputError
from minesweeper.formats.address import write_address
from minesweeper.formats.boards.tatham import write_id
from minesweeper.formats.content import Content
from minesweeper.formats.documents import write_document
from minesweeper.formats.save import Save
from minesweeper.formats.writing import write_file
from minesweeper.rules.layout import Layout, Seed
from minesweeper.text.files import link_copied, saved_as


class Sharing:
    def __init__(
        self,
        controller: Controller,
        view: BoardView,
        store: Store,
        tab: Tab,
        outbox: Outbox,
        messages: Messages,
    ) -> None:
        self.not_copied: Signal[str] = Signal()  # The link, for the player to copy by hand.
        self._controller = controller
        self._view = view
        self._store = store
        self._tab = tab
        self._outbox = outbox
        self._messages = messages

    def save(self) -> None:
        self.export("json")

    def export(self, extension: str) -> None:
        """Whatever is on the board."""
        game = self._view.scene.game
        name = f"minesweeper-{game.board.width}x{game.board.height}-{game.mine_count}.{extension}"
        content = game.position() if extension == "mine" else self._on_show()
        if isinstance(content, Save) and isinstance(content.mines, Seed) and extension == "json":
            self._controller.mark_assisted()  # The file holds what Cheat would show.
        try:
            self._outbox.download(name, write_file(content, name))
        except InputError as error:
            self._messages.refuse(error)
        else:
            self._messages.say(saved_as(name))

    def share(self) -> None:
        save = self._controller.match.to_save()
        dealt = isinstance(save.mines, Layout)
        game_id = write_id(save.recording()) if dealt else None
        link = self._tab.link_to(write_address(save.options, game_id))
        self._outbox.copy(
            link, lambda: self._messages.say(link_copied(dealt)), lambda: self.not_copied.emit(link)
        )

    def export_quarantined(self) -> None:
        document = write_document("kept", {"values": self._store.quarantined()})
        self._outbox.download("minesweeper-kept.json", document.encode())

    def _on_show(self) -> Content:
        scene = self._view.scene
        if isinstance(scene, ReviewScene):
            return scene.review.recording
        return self._controller.match.to_save() if scene.name == "play" else scene.game.position()
