"""What leaves the page: saves, other formats, links and quarantined data."""

from minesweeper.app.keeping.store import Store
from minesweeper.app.messages import Messages
from minesweeper.app.play.controller import Controller
from minesweeper.app.ports import Outbox, Tab
from minesweeper.app.signals import Signal
from minesweeper.base.errors import InputError
from minesweeper.formats.address import write_address
from minesweeper.formats.boards.tatham import write_id
from minesweeper.formats.documents import write_document
from minesweeper.formats.files import write_file
from minesweeper.rules.layout import Layout, Seed
from minesweeper.text.tools import link_copied, saved_as


class Sharing:
    def __init__(
        self,
        controller: Controller,
        store: Store,
        tab: Tab,
        outbox: Outbox,
        messages: Messages,
    ) -> None:
        self.not_copied: Signal[str] = Signal()  # The link, for the player to copy by hand.
        self._controller = controller
        self._store = store
        self._tab = tab
        self._outbox = outbox
        self._messages = messages

    def save(self) -> None:
        self.export("json")

    def export(self, extension: str) -> None:
        save = self._controller.match.to_save()
        name = f"minesweeper-{str(save.options.size).replace('/', '-')}.{extension}"
        if isinstance(save.mines, Seed) and extension == "json":
            self._controller.mark_assisted()  # The file holds what Cheat would show.
        try:
            self._outbox.download(name, write_file(save, name))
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
