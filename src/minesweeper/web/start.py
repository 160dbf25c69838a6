"""Starts the page. This is the only file that knows all its parts."""

from collections.abc import Iterator

from browser import document

from minesweeper.app.ports import Ports
from minesweeper.app.wiring.start import StartParts
from minesweeper.web.adapters.clock import BrowserClock, random_seed
from minesweeper.web.adapters.storage import WebStorage
from minesweeper.web.adapters.tab import BrowserTab
from minesweeper.web.buttons import Buttons
from minesweeper.web.game.setup import SetupPanel
from minesweeper.web.game.too_dense import TooDensePanel
from minesweeper.web.input.files import FileInput
from minesweeper.web.input.keyboard import KeyboardInput
from minesweeper.web.input.mouse import MouseInput
from minesweeper.web.input.touch import TouchInput
from minesweeper.web.menu.appearance import AppearancePanel
from minesweeper.web.page import PageParts
from minesweeper.web.runtime.loader import LaterLoader
from minesweeper.web.stage.grid import Grid
from minesweeper.web.stage.instruments import Instruments
from minesweeper.web.stage.message import MessagePanel
from minesweeper.web.stage.task_bar import TaskBar
from minesweeper.web.stage.viewport import Viewport


def start() -> None:
    clock, tab = BrowserClock(), BrowserTab()
    ports = Ports(WebStorage(), WebStorage(this_tab_only=True), clock, tab, random_seed)
    core = StartParts(ports)
    tab.report_to(core.router, core.tab_sync)

    grid = Grid(core.view)
    viewport = Viewport(grid, core.view, core.zoom, core.settings)
    MouseInput(grid, core.input, core.view)
    TouchInput(grid, core.input, core.view, core.settings, clock)
    KeyboardInput(grid, core.input, core.next_game)
    loader = LaterLoader(clock, core.view, core.messages)
    buttons, files = Buttons(loader), FileInput(loader)

    AppearancePanel(core.settings)
    setup = SetupPanel(core.view, core.controller, core.next_game)
    _bind_game_buttons(buttons, core, setup, viewport)
    buttons.bind("reload", tab.reload)
    MessagePanel(core.messages)
    task_bar = TaskBar("progress")
    task_bar.watch(core.runner)
    buttons.bind("cancel", task_bar.cancel)
    TooDensePanel(core.too_dense)
    _show_game(core, grid)
    loader.load(_add_later_parts(core, ports, PageParts(grid, viewport, buttons, files, task_bar)))


def _show_game(core: StartParts, grid: Grid) -> None:
    """A puzzle or a daily board is waited for, unless there is something to say first."""
    shown: list[Instruments] = []

    def show() -> None:
        if not shown:
            document.documentElement.setAttribute("data-started", "")
            shown.append(Instruments(core.view, core.controller, core.play, core.runner, grid))

    if core.router.training:
        core.view.laid_out.connect(show)
        core.messages.said.connect(lambda: show() if core.messages.tone == "error" else None)
    else:
        show()


def _bind_game_buttons(
    buttons: Buttons, core: StartParts, setup: SetupPanel, viewport: Viewport
) -> None:
    buttons.bind("new-game", setup.new_game)
    buttons.bind("next-game", setup.new_game)
    buttons.bind("again", core.commands.play_again)
    buttons.bind("previous-game", core.previous_game.resume)
    buttons.bind("leave", core.presenter.return_to_game)
    buttons.bind("validate", core.commands.validate)
    buttons.bind("cheat", core.commands.toggle_cheat)
    buttons.bind("undo", core.commands.undo)
    buttons.bind("take-back", core.commands.undo)
    buttons.bind("redo", core.commands.redo)
    buttons.bind("pause", core.commands.toggle_pause)
    buttons.bind("resume", core.commands.toggle_pause)
    buttons.bind("dense-fewer", core.too_dense.take_offer)
    buttons.bind("dense-ordinary", core.too_dense.deal_ordinary)
    buttons.bind("flag-mode", core.input.toggle_flag_mode)
    buttons.bind("zoom-in", viewport.zoom_in)
    buttons.bind("zoom-out", viewport.zoom_out)


def _add_later_parts(core: StartParts, ports: Ports, page: PageParts) -> Iterator[None]:
    # Whatever only this import needs goes into the script that loads after the start.
    from minesweeper.web.later import add_later_parts

    yield from add_later_parts(core, ports, page)
