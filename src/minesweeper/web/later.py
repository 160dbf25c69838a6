"""Adds to the page all that the first move can do without."""

from collections.abc import Iterator

from minesweeper.app.ports import LaterPorts, Ports
from minesweeper.app.wiring.later import LaterParts, TrainingParts
from minesweeper.app.wiring.start import StartParts
from minesweeper.web.adapters.calendar import BrowserCalendar
from minesweeper.web.adapters.database import BrowserDatabase
from minesweeper.web.adapters.effects import BrowserEffects
from minesweeper.web.adapters.outbox import BrowserOutbox
from minesweeper.web.coach.odds import OddsPainter
from minesweeper.web.files.panel import FilesPanel
from minesweeper.web.input.pinch import PinchInput
from minesweeper.web.menu.dialog import open_menu
from minesweeper.web.menu.help import open_help
from minesweeper.web.menu.modes import add_mode_controls
from minesweeper.web.menu.preferences import PreferencesPanel
from minesweeper.web.page import PageParts
from minesweeper.web.progress.dialog import ProgressDialog
from minesweeper.web.review.panel import ReviewPanel
from minesweeper.web.review.pointer import PointerPainter
from minesweeper.web.review.result_card import ResultPanel
from minesweeper.web.stage.marks import FinishedPainter, MarkPainter
from minesweeper.web.stage.prompt import PromptPanel
from minesweeper.web.stage.task_bar import TaskBar
from minesweeper.web.train.dialog import TrainDialog
from minesweeper.web.train.panel import TrainPanel


def add_later_parts(core: StartParts, ports: Ports, page: PageParts) -> Iterator[None]:
    """Make the parts in steps, so that input can be handled in between."""
    grid, viewport, buttons, files, task_bar = (
        page.grid,
        page.viewport,
        page.buttons,
        page.files,
        page.task_bar,
    )
    clock, calendar = ports.clock, BrowserCalendar()
    later_ports = LaterPorts(
        BrowserOutbox(clock), BrowserDatabase(), calendar, BrowserEffects(clock)
    )
    tools = LaterParts(core, ports, later_ports)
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
    add_mode_controls(core.next_game, core.controller)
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
    train = TrainingParts(core, tools, ports, later_ports)
    task_bar.watch(train.puzzles.making)
    task_bar.watch(train.daily.dealing)
    TrainPanel(buttons, grid, core.view, train.link, train.practice_suggestion)
    TrainDialog(buttons, train.screen, train.trainer)
