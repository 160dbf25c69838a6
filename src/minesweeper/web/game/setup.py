"""The controls that choose the next game: level, custom size and modes."""

from browser import Event

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.next_game import NextGame
from minesweeper.app.stage.view import BoardView
from minesweeper.rules.options import GRADES, Grade, Options
from minesweeper.rules.shapes import SHAPES
from minesweeper.rules.size import parse_size
from minesweeper.web.dom import by_id, chosen, on, show

_FIELDS = ("width", "height", "mines")


class SetupPanel:
    def __init__(
        self,
        next_game: NextGame,
        controller: Controller,
        view: BoardView,
    ) -> None:
        self._next_game = next_game
        self._level = by_id("level")
        self._shown_size: list[str] = []
        self._changing_modes = False
        self._last_grade: Grade = "standard"  # What the switch brings back.
        self._show_options()
        on("level", "change", self._choose_level)
        by_id("custom").addEventListener("submit", self._play_custom)
        for name in ("no-guess", "by-validate", "first-safe", "shape"):
            on(name, "change", self._choose_modes)
        on("grade", "change", self._choose_grade)
        controller.started.connect(lambda _: self._show_options())
        view.laid_out.connect(lambda: self._offer_custom(view.scene.name == "play"))

    def new_game(self) -> None:
        """Of the size that is typed, if one is."""
        if self._level.value == "custom":
            width, height, mines = self._typed()
            if [width, height, mines] != self._shown_size:
                self._next_game.start_of_typed_size(width, height, mines)
                return
        self._next_game.start()

    def _show_options(self) -> None:
        options = self._next_game.options
        size = options.size
        values = [str(size.width), str(size.height), str(size.mines)]
        is_custom = self._level.value == "custom"
        if not (is_custom and self._changing_modes):  # Or a size that is being typed would go.
            if not is_custom or self._typed() != values:
                self._level.value = size.level or "custom"
            show(by_id("custom"), self._level.value == "custom")
            for name, value in zip(_FIELDS, values, strict=True):
                by_id(name).value = value
            self._shown_size = values
        by_id("shape").value = options.shape
        self._show_grade(options.grade)
        by_id("by-validate").checked = options.by_validate
        by_id("first-safe").checked = not options.opening

    def _offer_custom(self, is_playing: bool) -> None:
        """Over a review or a puzzle, the fields only take room."""
        show(by_id("custom"), is_playing and self._level.value == "custom")

    def _show_grade(self, grade: Grade | None) -> None:
        by_id("no-guess").checked = grade is not None
        by_id("grade").value = grade or "off"
        self._last_grade = grade or self._last_grade

    def _choose_grade(self) -> None:
        self._show_grade(None if by_id("grade").value == "off" else chosen("grade", GRADES))
        self._choose_modes()

    def _typed(self) -> list[str]:
        return [by_id(name).value.strip() for name in _FIELDS]

    def _choose_level(self) -> None:
        if self._level.value == "custom":
            show(by_id("custom"), True)
        else:
            self._next_game.start_of_size(parse_size(self._level.value))

    def _play_custom(self, event: Event) -> None:
        event.preventDefault()
        width, height, mines = self._typed()
        self._next_game.start_of_typed_size(width, height, mines)

    def _choose_modes(self) -> None:
        options = Options(
            self._next_game.options.size,
            shape=chosen("shape", SHAPES),
            grade=self._last_grade if by_id("no-guess").checked else None,
            by_validate=by_id("by-validate").checked,
            opening=not by_id("first-safe").checked,
        )
        self._show_grade(options.grade)
        self._changing_modes = True
        self._next_game.change_modes(options)
        self._changing_modes = False
