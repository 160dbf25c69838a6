"""A clock and a storage for sessions under test."""

from itertools import count

from minesweeper.base.tasks import finish
from minesweeper.session.keeper import Keeper
from minesweeper.session.store import Store


class Storage(dict):
    full = False
    written = 0

    def set(self, key, text):
        if not self.full:
            self[key] = text
            self.written += len(text)
        return not self.full

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


class Tab:
    """What the page does with a keeper, without the page."""

    _ticks = count(1)

    def __init__(self, storage=None, address="", own=None):
        self.storage = Storage() if storage is None else storage
        self.now = 0
        self.warnings = []
        self.store = Store(self.storage, self._ticks.__next__, self.warnings.append)
        self.keeper = Keeper(self.store, lambda: self.now, self._ticks.__next__)
        self.keeper.visit(address, own)

    @property
    def session(self):
        return self.keeper.session

    @property
    def game(self):
        return self.session.game

    def play(self, kind, cell):
        if self.session.needs_deal(kind, cell):
            finish(self.session.deal(cell))
        self.session.play(kind, cell)
        self.keeper.store()

    def start(self):
        self.play("reveal", 0)

    def win(self, taking_ms=1000):
        self.start()
        self.now += taking_ms
        for cell in sorted(set(range(self.game.board.area)) - set(self.game.layout.mines)):
            self.play("reveal", cell)

    def lose(self):
        self.start()
        self.play("reveal", self.game.layout.mines[0])

    def reloaded(self):
        return Tab(self.storage, self.keeper.slot.address, self.keeper.slot.name)

    def record(self):
        (record,) = self.keeper.records.all().values()
        return record
