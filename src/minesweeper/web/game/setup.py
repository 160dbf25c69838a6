"""The controls above the board that choose the next game: level, custom size and No-guess.

Over a board that the next game does not take after, such as a replay, they describe that board.
"""

from dataclasses import replace

from browser import Event, document

from minesweeper.app.game.controller import Controller, Leaving
from minesweeper.app.game.match import Match
from minesweeper.app.game.next_game import NextGame
from minesweeper.app.stage.stage import Stage
from minesweeper.rules.options import Grade, Options
from minesweeper.rules.size import LEVELS, parse_size
from minesweeper.text.names import size_name
from minesweeper.web.dom import by_id, on, show

_FIELDS = ("width", "height", "mines")
_LEVEL_KEYS = {str(number): level for number, level in enumerate(LEVELS, 1)}


class SetupPanel:
    def __init__(self, stage: Stage, controller: Controller, next_game: NextGame) -> None:
        self._stage = stage
        self._next_game = next_game
        self._level = by_id("level")
        self._shown_size: list[str] = []
        self._was_replaced = False  # The last game only gave way to itself, with other options.
        self._last_grade: Grade = "standard"  # What the switch brings back.
        self._other_board = document.createElement("option")  # Listed only while one is on show.
        self._is_choosing = False  # The player has used a control since this board came.
        self._awaits_size = False  # Custom was chosen, and no move has been made since.
        self._follow_options()
        on("level", "change", self._choose_level)
        on("no-guess", "change", self._switch_no_guess)
        by_id("custom").addEventListener("submit", self._play_custom)
        controller.left.connect(self._note_leaving)
        controller.started.connect(lambda _: self._follow_new_game())
        next_game.changed.connect(self._follow_options)
        controller.moved.connect(lambda *_: self._stop_awaiting_size())
        stage.shown.connect(self._follow_scene)

    def new_game(self) -> None:
        """Start the next game, with the custom size if one has been typed."""
        if self._is_custom() and self._typed_size() != self._shown_size:
            self._next_game.start_of_typed_size(*self._typed_size())
        else:
            self._next_game.start()

    def press_digit(self, digit: str) -> bool:
        """Start the digit's level, and tell whether it did. After Custom, it begins the width."""
        if self._awaits_size or (self._is_custom() and document.activeElement.id == "level"):
            by_id("width").focus()
            by_id("width").select()
            return False
        if digit in _LEVEL_KEYS:
            self._next_game.start_of_size(parse_size(_LEVEL_KEYS[digit]))
            self._stage.view.ask_for_focus()
        return digit in _LEVEL_KEYS

    def _stop_awaiting_size(self) -> None:
        self._awaits_size = False

    def _note_leaving(self, _: Match, leaving: Leaving) -> None:
        self._was_replaced = leaving == "replaced"

    def _follow_new_game(self) -> None:
        """Drop a size that is half typed, unless the player has only changed a mode."""
        if not self._was_replaced:
            self._shown_size = []
        self._was_replaced = False
        self._follow_options()

    def _follow_scene(self) -> None:
        self._is_choosing = self._awaits_size = False
        self._follow_options()

    def _follow_options(self) -> None:
        on_show = None if self._is_choosing else self._stage.scene.options()
        if on_show is None:
            self._show_next_game()
        else:
            self._show_other_board(on_show)
        show(by_id("custom"), self._is_custom())

    def _show_other_board(self, options: Options) -> None:
        """List the board as an entry of its own, so that choosing any level starts a game."""
        self._other_board.textContent = size_name(options.size)
        self._other_board.value = options.size.level or "custom"
        self._level.appendChild(self._other_board).selected = True
        by_id("no-guess").checked = options.grade is not None

    def _show_next_game(self) -> None:
        """Show the next game's options, touching the size fields only if the size has changed."""
        size, grade = self._next_game.options.size, self._next_game.options.grade
        by_id("no-guess").checked = grade is not None
        self._last_grade = grade or self._last_grade
        values = [str(size.width), str(size.height), str(size.mines)]
        if self._other_board.isConnected:
            self._other_board.remove()
            self._level.value = size.level or "custom"
        if values != self._shown_size:
            if not self._is_custom() or self._typed_size() != values:
                self._level.value = size.level or "custom"
            for name, value in zip(_FIELDS, values, strict=True):
                by_id(name).value = value
            self._shown_size = values

    def _is_custom(self) -> bool:
        return self._level.value == "custom" and not self._other_board.isConnected

    def _typed_size(self) -> list[str]:
        return [by_id(name).value.strip() for name in _FIELDS]

    def _choose_level(self) -> None:
        if self._level.value == "custom":
            self._is_choosing = self._awaits_size = True
            self._follow_options()
            self._level.value = "custom"
            show(by_id("custom"), True)
        else:
            self._next_game.start_of_size(parse_size(self._level.value))

    def _play_custom(self, event: Event) -> None:
        event.preventDefault()
        self._next_game.start_of_typed_size(*self._typed_size())

    def _switch_no_guess(self) -> None:
        grade = self._last_grade if by_id("no-guess").checked else None
        self._is_choosing = True
        self._next_game.change_modes(replace(self._next_game.options, grade=grade))
