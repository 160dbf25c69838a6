"""Which match comes next: a new game, a link's, a file's, or one that was stored."""

from dataclasses import dataclass, replace

from minesweeper.app.keeping.saved_games import SavedGames
from minesweeper.app.keeping.settings import Settings
from minesweeper.app.messages import Messages
from minesweeper.app.play import beginnings
from minesweeper.app.play.controller import Controller, Leaving
from minesweeper.app.play.finder import MatchFinder
from minesweeper.app.play.match import Match
from minesweeper.base.errors import InputError
from minesweeper.formats.address import write_address
from minesweeper.formats.save import Save
from minesweeper.rules.options import Options
from minesweeper.rules.size import Size, typed_size
from minesweeper.text import play


@dataclass(frozen=True)
class OtherGame:
    id: str
    options: Options
    moves: int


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
        self.new_game_of(self.options.size)

    def new_game_of(self, size: Size) -> None:
        options = replace(self.options, size=size)
        self._choose(options)
        self._start(self._finder.fresh(options, self._address_for(options)), "given-up")
        self._messages.announce(play.new_game(options))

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
        self._start(self._finder.new(save, self._address_for(options)), "given-up")

    def play_again(self) -> None:
        save = beginnings.from_move(self._controller.match.to_save(), 0)
        self._start(self._finder.new(save), "given-up")

    def open(self, save: Save) -> None:
        """A game that is in progress is kept."""
        kept = self._controller.match.in_progress
        self._start(self._finder.new(save), "kept" if kept else "given-up")
        if kept:
            self.mention_other_games()

    def visit(self, address: str) -> None:
        """A bad address changes nothing."""
        was_in_progress = self._controller.match.in_progress
        self._messages.clear()
        try:
            match = self._finder.for_address(address, None)
        except InputError as error:
            self._messages.refuse(error)
        else:
            self._switch_to(match, "kept")
            if was_in_progress:
                self.mention_other_games()

    def resume(self, match_id: str) -> None:
        self._messages.clear()
        match = self._finder.stored(match_id)
        if match is not None:
            self._switch_to(match, "kept")

    def resume_previous(self) -> None:
        for match_id in self._other_ids()[:1]:
            self.resume(match_id)

    def catch_up(self) -> None:
        """With the moves that another tab made in this same match."""
        match = self._controller.match
        if self._saved_games.continued_elsewhere(match):
            self.resume(match.id)

    def discard(self, match_id: str) -> None:
        match = self._finder.stored(match_id)
        if match is not None:
            self._controller.give_up(match)

    def other_games(self) -> list[OtherGame]:
        """Those in progress, the most recently played first."""
        games = []
        for match_id in self._other_ids():
            stored = self._saved_games.load(match_id)
            if stored is not None:
                games.append(OtherGame(match_id, stored.save.options, len(stored.save.moves)))
        return games

    def mention_other_games(self) -> None:
        if self._other_ids():
            self._messages.offer_previous_game()

    def _other_ids(self) -> list[str]:
        own_id, games = self._controller.match.id, self._saved_games.listed()
        return [game.id for game in games if game.in_progress and game.id != own_id]

    def _start(self, match: Match, previous: Leaving) -> None:
        self._messages.clear()
        self._switch_to(match, previous)

    def _switch_to(self, match: Match, previous: Leaving) -> None:
        self.options = self._options_after(match)
        self._controller.start(match, previous)

    def _choose(self, options: Options) -> None:
        self.options = options
        if not self._controller.match.address:  # A link's choice is not the player's standing one.
            self._settings.choose_options(options)

    def _options_after(self, match: Match) -> Options:
        if match.address:
            return match.options
        return replace(self._settings.options, size=match.options.size)

    def _address_for(self, options: Options) -> str:
        return write_address(options) if self._controller.match.address else ""
