"""The options of the next game, and the ways to start it."""

from dataclasses import replace

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.match import Match
from minesweeper.app.game.opener import GameOpener
from minesweeper.app.game.requests import Fresh, Prepared
from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.app.storage.settings import Settings
from minesweeper.base.errors import InputError
from minesweeper.formats.address import read_address, write_address
from minesweeper.formats.modes import with_changed_modes
from minesweeper.formats.origin import OWN_GAME
from minesweeper.rules.layout import Seed
from minesweeper.rules.options import Grade, Options
from minesweeper.rules.size import Size, typed_size
from minesweeper.text import play


class NextGame:
    """Takes its options from the settings, or from the match in play where its origin says so."""

    def __init__(
        self, stage: Stage, controller: Controller, opener: GameOpener, settings: Settings
    ) -> None:
        self.changed: Signal[()] = Signal()  # Its options may have, with the same match in play.
        self._stage = stage
        self._controller = controller
        self._opener = opener
        self._settings = settings
        self._chosen_over_link: tuple[Match, Options] | None = None
        settings.changed.connect(self.changed.emit)

    @property
    def options(self) -> Options:
        match, standing = self._controller.match, self._settings.choices.options
        if self._was_restored_over():
            return standing
        if match.origin.chooses_next_modes:
            chosen = self._chosen_over_link
            return chosen[1] if chosen and chosen[0] is match else _asked_for_by_link(match)
        return (
            replace(standing, size=match.options.size)
            if match.origin.chooses_next_size
            else standing
        )

    def start(self) -> None:
        self._start_with(self.options)

    def start_of_size(self, size: Size) -> None:
        """Start a game of this size, with the player's own modes and not those of a link."""
        options = replace(self._settings.choices.options, size=size)
        self._settings.choose_options(options)  # Even over a link, the player chose this.
        self._start_with(options)

    def start_of_typed_size(self, width: str, height: str, mines: str) -> None:
        try:
            size = typed_size(width, height, mines)
        except InputError as error:
            self._stage.messages.refuse(error)
        else:
            self.start_of_size(size)

    def change_modes(self, options: Options) -> None:
        """Apply these options at once if the game on show has no mines yet, else to the next."""
        if self._stage.scene.is_match and isinstance(self._controller.match.mines, Seed):
            self.change_before_deal(options)
        else:
            self._stage.messages.clear()
            self._choose(options)
            self._stage.messages.say(play.next_game(options))

    def change_before_deal(self, options: Options) -> None:
        self._choose(options)
        self._replace_match(options, self._address_for(options))

    def change_grade_this_once(self, grade: Grade | None) -> None:
        """Change the undealt game's grade, but not that of the settings or the address."""
        match = self._controller.match
        self._replace_match(replace(match.options, grade=grade), match.address)

    def follow_restored_settings(self) -> None:
        """Let a backup's level and modes choose the next game, whichever game is in play."""
        choices = self._settings.choices
        self._settings.choose(replace(choices, restored_during=self._controller.match.id))
        self.apply_to_untouched_game()

    def apply_to_untouched_game(self) -> None:
        """Give the game on show the modes that another tab or a backup has stored since."""
        match, stage = self._controller.match, self._stage
        is_untouched = isinstance(match.mines, Seed) and not (match.started or stage.runner.busy)
        is_own = stage.scene.is_match and match.origin is OWN_GAME
        if is_own and is_untouched and match.options != self.options:
            self._replace_match(self.options, "")

    def _start_with(self, options: Options) -> None:
        if not self._follows_link():
            self._settings.choose_options(options)
        self._opener.open(Fresh(options, self._address_for(options)), "given-up")
        self._stage.messages.announce(play.new_game(options))

    def _replace_match(self, options: Options, address: str) -> None:
        """Restart the undealt match with other options. On the same board, its flags stay."""
        match = self._controller.match
        old, new = match.options.size, options.size
        flags = match.moves[:] if (old.width, old.height) == (new.width, new.height) else []
        save = replace(match.to_save(), options=options, moves=flags, undone=[])
        self._opener.open(Prepared(save, address), "replaced")

    def _choose(self, options: Options) -> None:
        """Store what the player changed as a standing choice, but not what a link chose."""
        standing = options
        if self._follows_link():
            standing = with_changed_modes(self._settings.catch_up().options, self.options, options)
            self._chosen_over_link = self._controller.match, options
        self._settings.choose_options(standing)
        self.changed.emit()

    def _follows_link(self) -> bool:
        return self._controller.match.origin.chooses_next_modes and not self._was_restored_over()

    def _was_restored_over(self) -> bool:
        return self._settings.choices.restored_during == self._controller.match.id

    def _address_for(self, options: Options) -> str:
        return write_address(options) if self._follows_link() else ""


def _asked_for_by_link(match: Match) -> Options:
    """Return the match's options, but with its link's grade even if that could not be dealt."""
    try:
        return replace(match.options, grade=read_address(match.address).options.grade)
    except InputError:  # The address was stored with the game, and nothing has checked it since.
        return match.options
