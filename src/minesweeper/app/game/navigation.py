"""Which match comes next: a new game, a link's, a file's, or one that was stored."""

from dataclasses import replace

from minesweeper.app.game import beginnings
from minesweeper.app.game.controller import Controller, Leaving
from minesweeper.app.game.finder import MatchFinder
from minesweeper.app.game.game_parts import StoredGame
from minesweeper.app.game.match import Match
from minesweeper.app.game.saved_games import SavedGames
from minesweeper.app.stage.messages import Messages
from minesweeper.app.storage.settings import Settings
from minesweeper.base.errors import InputError
from minesweeper.base.tasks import Task
from minesweeper.formats.address import read_address, write_address
from minesweeper.formats.origin import FROM_SAVE
from minesweeper.formats.save import Save
from minesweeper.rules.options import Grade, Options
from minesweeper.rules.size import Size, typed_size
from minesweeper.text import play


class Navigation:
    """`options` are those of the next game."""

    def __init__(
        self,
        controller: Controller,
        finder: MatchFinder,
        saved_games: SavedGames,
        settings: Settings,
        messages: Messages,
    ) -> None:
        self._controller = controller
        self._finder = finder
        self._saved_games = saved_games
        self._settings = settings
        self._messages = messages
        self.options = self._options_after(controller.match)

    def new_game(self) -> None:
        self._new_game(self.options)

    def new_game_of(self, size: Size) -> None:
        """The modes that a link chose were for its own size."""
        from_link = self._controller.match.origin.chooses_next_modes
        modes = self._settings.choices.options if from_link else self.options
        self._new_game(replace(modes, size=size))

    def new_custom_game(self, width: str, height: str, mines: str) -> None:
        try:
            size = typed_size(width, height, mines)
        except InputError as error:
            self._messages.refuse(error)
        else:
            self.new_game_of(size)

    def choose_for_next_game(self, options: Options) -> None:
        self._messages.clear()
        self._choose(options)
        self._messages.say(play.next_game(options))

    def change_options_before_deal(self, options: Options) -> None:
        """The seed and the flags stay, so Cheat shows what it showed."""
        self._choose(options)
        save = replace(self._controller.match.to_save(), options=options, undone=[])
        self._start(self._finder.new(save, self._address_for(options)), "replaced")

    def change_size_before_deal(self, size: Size) -> None:
        if size != self._controller.match.options.size:
            self.change_options_before_deal(replace(self._controller.match.options, size=size))

    def change_grade_for_this_game(self, grade: Grade | None) -> None:
        """Before the deal. The settings and the address keep the grade that was asked for."""
        match = self._controller.match
        save = replace(match.to_save(), options=replace(match.options, grade=grade), undone=[])
        self._start(self._finder.new(save, match.address), "replaced")

    def play_again(self) -> None:
        save = beginnings.from_move(self._controller.match.to_save(), 0)
        self._start(self._finder.new(save), "given-up")

    def open(self, save: Save) -> None:
        self._start(self._finder.new(save), "kept")

    def open_save(self, save: Save) -> None:
        self._start(self._finder.new(beginnings.from_file(save), origin=FROM_SAVE), "kept")

    def open_link(self, address: str) -> Task[None]:
        """Unlike a visit, this never resumes a game."""
        self._start((yield from self._finder.new_at(address)), "kept")

    def visit(self, address: str) -> None:
        """A bad address changes nothing."""
        self._messages.clear()
        try:
            match = self._finder.for_address(address)
        except InputError as error:
            self._messages.refuse(error)
        else:
            self._switch_to(match, "kept")

    def resume(self, game: StoredGame) -> None:
        self._start(self._finder.resumed(game), "kept")

    def leave_daily(self) -> None:
        self._start(self._finder.last_shown(), "kept")

    def catch_up(self) -> None:
        """With the moves that another tab made in this same match, and the time that it took."""
        controller = self._controller
        if self._saved_games.continued_elsewhere(controller.match):
            self._start(self._finder.stored(controller.match.id) or controller.match, "kept")
        controller.catch_up_with_clock(self._saved_games.elapsed_elsewhere(controller.match))

    def _new_game(self, options: Options) -> None:
        if not self._controller.match.origin.chooses_next_modes:
            self._settings.choose_options(options)
        self._start(self._finder.fresh(options, self._address_for(options)), "given-up")
        self._messages.announce(play.new_game(options))

    def _start(self, match: Match, previous: Leaving) -> None:
        self._messages.clear()
        self._switch_to(match, previous)

    def _switch_to(self, match: Match, previous: Leaving) -> None:
        self.options = self._options_after(match)
        self._controller.start(match, previous)

    def _choose(self, options: Options) -> None:
        """What the player changes becomes a standing choice. What a link chose does not."""
        standing = self._settings.catch_up().options
        from_link = self._controller.match.origin.chooses_next_modes
        self._settings.choose_options(
            standing.with_changes(self.options, options) if from_link else options
        )
        self.options = options

    def _options_after(self, match: Match) -> Options:
        if not match.origin.chooses_next_size:
            return self._settings.choices.options
        if not match.origin.chooses_next_modes:
            return replace(self._settings.choices.options, size=match.options.size)
        try:
            return replace(match.options, grade=read_address(match.address).options.grade)
        except InputError:  # It was stored with the game, and nothing has checked it since.
            return match.options

    def _address_for(self, options: Options) -> str:
        return write_address(options) if self._controller.match.origin.chooses_next_modes else ""
