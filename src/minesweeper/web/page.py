"""The one place where the parts of the page are made and wired together."""

from __future__ import annotations

from browser import document, window

from minesweeper.base.untrusted import MAX_NUMBER
from minesweeper.session.keeper import Keeper
from minesweeper.session.store import Store
from minesweeper.web.appearance import Appearance
from minesweeper.web.commands import Commands
from minesweeper.web.dom import now
from minesweeper.web.games import Games
from minesweeper.web.grid import Grid
from minesweeper.web.intake import Intake
from minesweeper.web.jobs import Jobs
from minesweeper.web.keyboard import KeyboardInput
from minesweeper.web.messages import Messages
from minesweeper.web.modules import import_when_idle
from minesweeper.web.mouse import MouseInput
from minesweeper.web.play import DEALING, Play
from minesweeper.web.setup import Setup
from minesweeper.web.stage import Stage
from minesweeper.web.status import Status
from minesweeper.web.storage import WebStorage
from minesweeper.web.touch import TouchInput


class Page:
    """Only holds the parts, for features to take what they need."""

    def __init__(self) -> None:
        self.messages: Messages = Messages()
        self.store: Store = Store(WebStorage(), _date, self.messages.warn)
        self.keeper: Keeper = Keeper(self.store, now, _random_seed)
        self.grid: Grid = Grid()
        self.stage: Stage = Stage(self.grid, on_rest=self._refresh)
        self.jobs: Jobs = Jobs(on_end=self._refresh, on_error=self.messages.refuse)
        self.status: Status = Status(self.stage, lambda: self.jobs.running(DEALING))
        self.commands: Commands = Commands(self)
        self.play: Play = Play(self)
        self.games: Games = Games(self)

    def _refresh(self) -> None:
        self.status.refresh()


def start() -> None:
    page = Page()
    page.stage.on_change += [page.jobs.drop_all, page.status.refresh]
    page.commands.add("play", page.play)
    page.commands.add("games", page.games)
    Setup(page)
    Appearance(page.keeper.settings)
    MouseInput(page.stage)
    TouchInput(page.stage)
    KeyboardInput(page.stage)
    Intake(page.commands)
    document.documentElement.setAttribute("data-started", "")
    page.games.start_up()
    import_when_idle(lambda: page.stage.ripple.busy)


def _date() -> int:
    return int(window.Date.now())


def _random_seed() -> int:
    return int(window.Math.random() * MAX_NUMBER)
