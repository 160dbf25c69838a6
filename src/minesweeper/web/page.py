"""The parts of the page that are there from the start, and that later ones attach to."""

from dataclasses import dataclass

from minesweeper.web.buttons import Buttons
from minesweeper.web.input.files import FileInput
from minesweeper.web.input.grid_keys import GridKeys
from minesweeper.web.stage.grid import Grid
from minesweeper.web.stage.task_bar import TaskBar
from minesweeper.web.stage.viewport import Viewport


@dataclass(frozen=True)
class PageParts:
    grid: Grid
    grid_keys: GridKeys
    viewport: Viewport
    buttons: Buttons
    files: FileInput
    task_bar: TaskBar
