"""Starts the page. This is the only file that knows all its parts."""

from collections.abc import Iterator

from browser import document

from minesweeper.app.core import Core
from minesweeper.app.ports import Ports, ToolPorts
from minesweeper.web.adapters.clock import BrowserClock, random_seed
from minesweeper.web.adapters.loader import ToolLoader
from minesweeper.web.adapters.storage import WebStorage
from minesweeper.web.adapters.tab import BrowserTab
from minesweeper.web.board.grid import Grid
from minesweeper.web.board.viewport import Viewport
from minesweeper.web.input.buttons import Buttons
from minesweeper.web.input.files import FileInput
from minesweeper.web.input.keyboard import KeyboardInput
from minesweeper.web.input.mouse import MouseInput
from minesweeper.web.input.touch import TouchInput
from minesweeper.web.panels.appearance import AppearancePanel
from minesweeper.web.panels.instruments import Instruments
from minesweeper.web.panels.message import MessagePanel
from minesweeper.web.panels.setup import SetupPanel
from minesweeper.web.panels.task_bar import TaskBar
from minesweeper.web.panels.too_dense import TooDensePanel


def start() -> None:
    clock, tab = BrowserClock(), BrowserTab()
    ports = Ports(WebStorage(), WebStorage(this_tab_only=True), clock, tab, random_seed)
    core = Core(ports)
    tab.report_to(core.tab_follower)

    grid = Grid(core.view)
    viewport = Viewport(grid, core.view, core.zoom, core.settings)
    MouseInput(grid, core.input, core.view)
    TouchInput(grid, core.input, core.view, core.settings, clock)
    KeyboardInput(grid, core.input, core.navigation)
    loader = ToolLoader(clock, core.view, core.messages)
    buttons, files = Buttons(loader), FileInput(loader)

    AppearancePanel(core.settings)
    setup = SetupPanel(core.navigation, core.commands, core.controller, core.view)
    _bind_game_buttons(buttons, core, setup, viewport)
    buttons.bind("reload", tab.reload)
    MessagePanel(core.messages)
    task_bar = TaskBar("progress")
    task_bar.watch(core.runner)
    buttons.bind("cancel", task_bar.cancel)
    TooDensePanel(core.too_dense)
    _show_game(core, grid)
    loader.load(_add_tools(core, ports, grid, viewport, buttons, files, task_bar))


def _show_game(core: Core, grid: Grid) -> None:
    """A puzzle or a daily board is waited for, unless there is something to say first."""
    shown: list[Instruments] = []

    def show() -> None:
        if not shown:
            document.documentElement.setAttribute("data-started", "")
            shown.append(Instruments(core.view, core.controller, core.play, core.runner, grid))

    if core.tab_follower.training_address:
        core.view.laid_out.connect(show)
        core.messages.said.connect(lambda: show() if core.messages.tone == "error" else None)
    else:
        show()


def _bind_game_buttons(buttons: Buttons, core: Core, setup: SetupPanel, viewport: Viewport) -> None:
    buttons.bind("new-game", setup.new_game)
    buttons.bind("next-game", setup.new_game)
    buttons.bind("again", core.navigation.play_again)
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


def _add_tools(
    core: Core,
    ports: Ports,
    grid: Grid,
    viewport: Viewport,
    buttons: Buttons,
    files: FileInput,
    task_bar: TaskBar,
) -> Iterator[None]:
    """What is imported here, and only here, goes into the script that loads after the start."""
    from minesweeper.app.tools.kit import Toolkit
    from minesweeper.app.train.kit import TrainKit
    from minesweeper.web.adapters.calendar import BrowserCalendar
    from minesweeper.web.adapters.database import BrowserDatabase
    from minesweeper.web.adapters.effects import BrowserEffects
    from minesweeper.web.adapters.outbox import BrowserOutbox
    from minesweeper.web.board.layers import FinishedPainter, MarkPainter, OddsPainter
    from minesweeper.web.board.pointer import PointerPainter
    from minesweeper.web.input.pinch import PinchInput
    from minesweeper.web.panels.files import FilesPanel
    from minesweeper.web.panels.help import open_help
    from minesweeper.web.panels.menu import open_menu
    from minesweeper.web.panels.preferences import PreferencesPanel
    from minesweeper.web.panels.prompt import PromptPanel
    from minesweeper.web.panels.result import ResultPanel
    from minesweeper.web.panels.review import ReviewPanel
    from minesweeper.web.progress.dialog import ProgressDialog
    from minesweeper.web.train.dialog import TrainDialog
    from minesweeper.web.train.panel import TrainPanel

    clock, calendar = ports.clock, BrowserCalendar()
    tool_ports = ToolPorts(BrowserOutbox(clock), BrowserDatabase(), calendar, BrowserEffects(clock))
    tools = Toolkit(core, ports, tool_ports)
    yield
    task_bar.watch(tools.reviewer.loading)
    task_bar.watch(tools.imports)
    TaskBar("history-bar").watch(tools.imports)
    buttons.bind("history-cancel", tools.imports.cancel)
    MarkPainter(grid, "mark", tools.hint_marks)
    MarkPainter(grid, "move", tools.move_marks)
    OddsPainter(grid, tools.odds_layer, tools.odds)
    FinishedPainter(grid, tools.finished_numbers)
    PinchInput(viewport, core.zoom)
    PromptPanel(buttons, core.view, tools.prompt)
    ResultPanel(tools.result_card)
    PreferencesPanel(core.settings)
    yield
    PointerPainter(grid, tools.reviewer)
    ReviewPanel(buttons, tools.reviewer)
    FilesPanel(buttons, files, tools.opener, tools.sharing)
    ProgressDialog(buttons, tools.progress, tools.exports, calendar)
    buttons.bind("hint", tools.hints.advance)
    buttons.bind("odds", tools.odds.toggle)
    buttons.bind("review", tools.reviewer.review_match)
    buttons.bind("try-again", tools.reviewer.try_again)
    buttons.bind("save", tools.sharing.save)
    buttons.bind("share", tools.sharing.share)
    buttons.bind("kept-download", tools.sharing.export_quarantined)
    buttons.bind("menu", lambda: open_menu(core.store, core.view))
    buttons.bind("help", open_help)
    yield
    train = TrainKit(core, tools, ports, tool_ports)
    task_bar.watch(train.puzzles.making)
    task_bar.watch(train.daily.dealing)
    TrainPanel(buttons, grid, core.view, train.link, train.takeaway)
    TrainDialog(buttons, train.screen, train.trainer)
