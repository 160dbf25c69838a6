"""What training shows around the board: its buttons, the card's lesson, and a puzzle's state."""

from browser import document

from minesweeper.app.board.view import BoardView
from minesweeper.app.tools.prompt import Prompt
from minesweeper.app.train.lesson_link import LessonLink
from minesweeper.app.train.puzzle_scene import PuzzleScene
from minesweeper.app.train.takeaway import Takeaway
from minesweeper.text.lessons import link_to
from minesweeper.web.board.grid import Grid
from minesweeper.web.dom import by_id, fill, show
from minesweeper.web.input.buttons import Buttons


class TrainPanel:
    def __init__(
        self,
        buttons: Buttons,
        grid: Grid,
        view: BoardView,
        prompt: Prompt,
        link: LessonLink,
        takeaway: Takeaway,
    ) -> None:
        self._table = grid.table
        self._view = view
        self._prompt = prompt
        self._link = link
        self._takeaway = takeaway
        buttons.bind("prompt-main", prompt.take_main)
        buttons.bind("prompt-other", prompt.take_other)
        buttons.bind("lesson-link", link.follow)
        buttons.bind("find-it", takeaway.find_it)
        for signal, paint in (
            (prompt.changed, self._show_prompt),
            (link.changed, self._show_link),
            (takeaway.changed, self._show_takeaway),
            (view.changed, self._show_puzzle_state),
        ):
            paint()
            signal.connect(paint)

    def _show_prompt(self) -> None:
        prompt = self._prompt
        had_focus = document.activeElement.matches("#prompt *")
        _label("prompt-main", prompt.main.label if prompt.main else "")
        _label("prompt-other", prompt.other.label if prompt.other else "")
        if prompt.main is not None and self._view.scene.name != "play":
            by_id("prompt-main").focus()
        elif had_focus and prompt.other is None:
            self._view.ask_for_focus()

    def _show_link(self) -> None:
        lesson = self._link.lesson
        _label("lesson-link", "" if lesson is None else link_to(lesson))

    def _show_takeaway(self) -> None:
        fill(by_id("takeaway"), "span", [self._takeaway.text])
        show(by_id("takeaway"), bool(self._takeaway.text))

    def _show_puzzle_state(self) -> None:
        scene = self._view.scene
        if isinstance(scene, PuzzleScene):
            self._table.setAttribute("data-puzzle", scene.state)
        else:
            self._table.removeAttribute("data-puzzle")


def _label(name: str, text: str) -> None:
    """A button with no words is absent."""
    by_id(name).replaceChildren(text)
    show(by_id(name), bool(text))
