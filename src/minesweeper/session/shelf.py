"""All the games in storage. Each has a slot, so no link, file or tab replaces another's game."""

from __future__ import annotations

from minesweeper.base.errors import InputError
from minesweeper.session.save import Save
from minesweeper.session.slot import PREFIX, Slot
from minesweeper.session.store import Store

_IDLE_SLOTS_KEPT = 4  # Finished or unstarted games, which another tab may still show.


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store

    def new_slot(self, name: str, address: str) -> Slot:
        slot = Slot(self._store, name)
        slot.address = address
        return slot

    def slots(self) -> list[Slot]:
        """The most recently played first."""
        slots = []
        for key in self._store.names(PREFIX):
            if key.endswith(":status"):
                slot = Slot(self._store, key.split(":")[1])
                try:
                    slot.read_status()
                    slots.append(slot)
                except InputError as error:
                    self._keep_aside(slot, error)
        return sorted(slots, key=lambda slot: -slot.saved_at)

    def read(self, slot: Slot) -> tuple[Save, bool] | None:
        try:
            return slot.read()
        except InputError as error:
            self._keep_aside(slot, error)
            return None

    def find(self, address: str, own_name: str | None) -> Slot | None:
        """The game that a visit to this address goes on with. The tab's own game comes first."""
        slots = self.slots()
        for stale in [slot for slot in slots if not slot.in_progress][_IDLE_SLOTS_KEPT:]:
            if stale.name != own_name:
                stale.discard()
                slots.remove(stale)
        matching = [slot for slot in slots if slot.address == address]
        own = [slot for slot in matching if slot.name == own_name]
        if own:
            return own[0]
        under_way = [slot for slot in matching if slot.in_progress]
        return next(iter(under_way or (matching if address else slots)), None)

    def address_of(self, name: str | None) -> str:
        return next((slot.address for slot in self.slots() if slot.name == name), "")

    def _keep_aside(self, slot: Slot, error: InputError) -> None:
        self._store.keep_aside(slot.keys(), "A stored game", error)
