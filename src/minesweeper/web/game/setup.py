"""The controls above the board that choose the next game: level, custom size and No-guess."""

from dataclasses import replace

from browser import Event

from minesweeper.app.game.controller import Controller, Leaving
from minesweeper.app.game.match import Match
from minesweeper.app.game.next_game import NextGame
from minesweeper.app.stage.stage import Stage
from minesweeper.rules.options import Grade
from minesweeper.rules.size import parse_size
from minesweeper.web.dom import by_id, on, show

_FIELDS = ("width", "height", "mines")


class SetupPanel:
    def __init__(self, stage: Stage, controller: Controller, next_game: NextGame) -> None:
        self._next_game = next_game
        self._level = by_id("level")
        self._shown_size: list[str] = []
        self._was_replaced = False  # The last game only gave way to itself, with other options.
        self._last_grade: Grade = "standard"  # What the switch brings back.
        self._follow_options()
        on("level", "change", self._choose_level)
        on("no-guess", "change", self._switch_no_guess)
        by_id("custom").addEventListener("submit", self._play_custom)
        controller.left.connect(self._note_leaving)
        controller.started.connect(lambda _: self._follow_new_game())
        next_game.changed.connect(self._follow_options)
        # Over a review or a puzzle, the fields would only take room.
        stage.shown.connect(lambda: self._offer_custom(stage.scene.is_match))

    def new_game(self) -> None:
        """Start the next game, with the custom size if one has been typed."""
        if self._level.value == "custom" and self._typed_size() != self._shown_size:
            self._next_game.start_of_typed_size(*self._typed_size())
        else:
            self._next_game.start()

    def _note_leaving(self, _: Match, leaving: Leaving) -> None:
        self._was_replaced = leaving == "replaced"

    def _follow_new_game(self) -> None:
        """Drop a size that is half typed, unless the player has only changed a mode."""
        if not self._was_replaced:
            self._shown_size = []
        self._was_replaced = False
        self._follow_options()

    def _follow_options(self) -> None:
        """Show the next game's options, touching the size fields only if the size has changed."""
        size, grade = self._next_game.options.size, self._next_game.options.grade
        by_id("no-guess").checked = grade is not None
        self._last_grade = grade or self._last_grade
        values = [str(size.width), str(size.height), str(size.mines)]
        if values != self._shown_size:
            if self._level.value != "custom" or self._typed_size() != values:
                self._level.value = size.level or "custom"
            self._offer_custom(True)
            for name, value in zip(_FIELDS, values, strict=True):
                by_id(name).value = value
            self._shown_size = values

    def _offer_custom(self, has_room: bool) -> None:
        show(by_id("custom"), has_room and self._level.value == "custom")

    def _typed_size(self) -> list[str]:
        return [by_id(name).value.strip() for name in _FIELDS]

    def _choose_level(self) -> None:
        if self._level.value == "custom":
            self._offer_custom(True)
        else:
            self._next_game.start_of_size(parse_size(self._level.value))

    def _play_custom(self, event: Event) -> None:
        event.preventDefault()
        self._next_game.start_of_typed_size(*self._typed_size())

    def _switch_no_guess(self) -> None:
        grade = self._last_grade if by_id("no-guess").checked else None
        self._next_game.change_modes(replace(self._next_game.options, grade=grade))
