"""Decides which game this tab is playing, and keeps it stored."""

from __future__ import annotations

from collections.abc import Callable

from minesweeper.base.errors import InputError
from minesweeper.formats.address import write_address
from minesweeper.rules.options import Options
from minesweeper.session import beginnings
from minesweeper.session.records import Records
from minesweeper.session.save import Save
from minesweeper.session.session import Session
from minesweeper.session.settings import Settings
from minesweeper.session.shelf import Shelf
from minesweeper.session.slot import Slot
from minesweeper.session.store import Store


class Keeper:
    """Call `visit` first. `options` are those of the next game."""

    session: Session
    slot: Slot

    def __init__(
        self, store: Store, clock: Callable[[], int], random_seed: Callable[[], int]
    ) -> None:
        self.settings = Settings(store)
        self.records = Records(store)
        self.shelf = Shelf(store)
        self.options = self.settings.options
        self._clock = clock
        self._random_seed = random_seed

    def visit(self, address: str, own_name: str | None) -> None:
        """Go on with the address's game, or set it up. A bad address changes nothing."""
        slot = self.shelf.find(address, own_name)
        if slot is not None and self.resume(slot, own=slot.name == own_name):
            return
        if address:
            self._begin(beginnings.from_address(address, self._random_seed()), address)
        else:
            self._begin(beginnings.fresh(self.settings.options, self._random_seed()), "")

    def resume(self, slot: Slot, own: bool = False) -> bool:
        stored = self.shelf.read(slot)
        if stored is None:
            return False
        save, paused = stored
        if not (own or save.assisted or save.recording.moves):
            # Nothing has happened in it. Tabs that shared it would be dealt the same mines.
            self._begin(beginnings.fresh(save.options, self._random_seed()), slot.address)
        else:
            self._take_up(save, slot)
            self.session.pause(paused)
        return True

    def new_game(self, options: Options) -> None:
        """Give up the game in play for a new one."""
        self.choose(options)
        self.replace(beginnings.fresh(options, self._random_seed()), self._address_for(options))

    def reconfigure(self, options: Options) -> bool:
        """Choose other modes. True if they apply at once, because no mines were laid yet."""
        self.choose(options)
        old = self.session.save
        if old.seed is None:
            return False
        save = beginnings.fresh(options, old.seed)
        save.assisted, save.recording.moves = old.assisted, old.recording.moves
        self.replace(save, self._address_for(options))
        return True

    def replace(self, save: Save, address: str) -> None:
        self.session.abandon()
        if not self.slot.changed_elsewhere():
            self.slot.discard()
        self._begin(save, address)

    def add(self, save: Save) -> None:
        """Play another game. One that is in progress stays on the shelf."""
        if self.slot.in_progress:
            self._begin(save, "")
        else:
            self.replace(save, "")

    def choose(self, options: Options) -> None:
        self.options = options
        if not self.slot.address:  # What a link chose is not the player's standing choice.
            self.settings.options = options
            self.settings.save()

    def put_aside(self) -> list[Slot]:
        """The other games in progress."""
        return [s for s in self.shelf.slots() if s.in_progress and s.name != self.slot.name]

    def discard(self, slot: Slot) -> None:
        """Give up a game that was put aside."""
        stored = self.shelf.read(slot)
        if stored is not None:
            Session(stored[0], self._clock, self.records).abandon()
            slot.discard()

    def store(self) -> None:
        save, game = self.session.snapshot(), self.session.game
        begun = game.state != "ready" or len(save.recording.moves) + len(save.undone) > 0
        self.slot.write(save, in_progress=begun and not game.over)

    def store_clock(self, paused: bool) -> None:
        if not self.slot.changed_elsewhere():
            self.slot.write_clock(self.session.snapshot().elapsed_ms, paused)

    def follow_other_tab(self) -> bool:
        """Take up the moves that another tab made in this same game. True if there were any."""
        if not self.slot.changed_elsewhere():
            return False
        try:
            save, _ = self.slot.read()
        except InputError:
            return False  # That tab gave the game up. The next move here stores it again.
        self._take_up(save, self.slot)
        return True

    def _address_for(self, options: Options) -> str:
        return write_address(options) if self.slot.address else ""

    def _begin(self, save: Save, address: str) -> None:
        self._take_up(save, self.shelf.new_slot(str(self._random_seed()), address))
        self.store()

    def _take_up(self, save: Save, slot: Slot) -> None:
        self.session = Session(save, self._clock, self.records)
        self.slot = slot
        options = save.options
        self.options = options if slot.address else self.settings.options.resized(options.size)
