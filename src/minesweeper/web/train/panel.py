"""What training shows around the board: a lesson's link, the card's tip, a puzzle's state."""

from minesweeper.app.stage.view import BoardView
from minesweeper.app.train.lesson_link import LessonLink
from minesweeper.app.train.practice_suggestion import PracticeSuggestion
from minesweeper.app.train.puzzle_scene import PuzzleScene
from minesweeper.text.lessons import link_to
from minesweeper.web.buttons import Buttons
from minesweeper.web.dom import by_id, fill, label_or_hide, show
from minesweeper.web.stage.grid import Grid


class TrainPanel:
    def __init__(
        self,
        buttons: Buttons,
        grid: Grid,
        view: BoardView,
        link: LessonLink,
        takeaway: PracticeSuggestion,
    ) -> None:
        self._table = grid.table
        self._view = view
        self._link = link
        self._takeaway = takeaway
        buttons.bind("lesson-link", link.follow)
        buttons.bind("find-it", takeaway.find_it)
        for signal, paint in (
            (link.changed, self._show_link),
            (takeaway.changed, self._show_takeaway),
            (view.changed, self._show_puzzle_state),
        ):
            paint()
            signal.connect(paint)

    def _show_link(self) -> None:
        lesson = self._link.lesson
        label_or_hide("lesson-link", "" if lesson is None else link_to(lesson))

    def _show_takeaway(self) -> None:
        fill(by_id("takeaway"), "span", [self._takeaway.text])
        show(by_id("takeaway"), bool(self._takeaway.text))

    def _show_puzzle_state(self) -> None:
        scene = self._view.scene
        if isinstance(scene, PuzzleScene):
            self._table.setAttribute("data-puzzle", scene.state)
        else:
            self._table.removeAttribute("data-puzzle")
