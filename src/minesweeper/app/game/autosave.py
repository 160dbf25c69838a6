"""Keeps the match in play and its stored copy in step, in both directions."""

from minesweeper.app.game.controller import Controller, Leaving
from minesweeper.app.game.match import Match
from minesweeper.app.game.opener import GameOpener
from minesweeper.app.storage.games import GameStore
from minesweeper.app.storage.shown_games import ShownGames
from minesweeper.formats.save import Save


class Autosave:
    def __init__(
        self, controller: Controller, opener: GameOpener, games: GameStore, shown: ShownGames
    ) -> None:
        self._controller = controller
        self._opener = opener
        self._games = games
        self._shown = shown
        self._ending: Save | None = None  # That of the match in play, until Undo takes it back.
        self._begin(controller.match)
        controller.started.connect(self._begin)
        controller.moved.connect(lambda match, _: self._save(match))
        controller.wasted.connect(self._save)
        controller.became_assisted.connect(self._save)
        controller.ended.connect(self._note_ending)
        controller.undid.connect(self._save_undo)
        controller.pause_changed.connect(self._save_clock)
        controller.ticked.connect(self._save_clock)
        controller.left.connect(self._leave)

    def note_shown(self) -> None:
        """Make the match in play the one that the site reopens on."""
        self._shown.note(self._controller.match.id, self._controller.match.address)

    def sync_from_storage(self) -> None:
        """Take over the moves and the time that another tab has added to this match."""
        match = self._controller.match
        if self._games.changed_elsewhere(match.id) and self._games.exists(match.id):
            self._opener.open(match.to_record())  # The opener prefers what is stored.
        self._controller.catch_up_with_clock(self._games.elapsed_elsewhere(match.id))

    def _begin(self, match: Match) -> None:
        self.note_shown()
        if not self._games.is_taken_up(match.id):
            self._save(match)
        self._note_ending(match)

    def _save(self, match: Match) -> None:
        self._games.write(match.to_record(), match.in_progress)

    def _note_ending(self, match: Match) -> None:
        self._ending = match.to_save() if match.game.over else None

    def _save_undo(self, match: Match) -> None:
        if self._ending is not None:  # The history may not have loaded in time to get it.
            self._games.write_undone_ending(match.id, self._ending)
            self._ending = None
        self._save(match)

    def _save_clock(self, match: Match) -> None:
        """Store the clock, unless another tab is ahead of this one."""
        games, elapsed_ms = self._games, match.elapsed_ms()
        if not games.exists(match.id):
            self._save(match)  # Another tab has moved it to the history.
        elif (
            not games.changed_elsewhere(match.id)
            and games.elapsed_elsewhere(match.id) <= elapsed_ms
        ):
            games.write_clock(match.id, elapsed_ms, match.pause == "by-player")

    def _leave(self, match: Match, leaving: Leaving) -> None:
        """Delete a replaced match, or store an unfinished one's clock, and then let go of it."""
        if leaving == "replaced" and not self._games.changed_elsewhere(match.id):
            self._games.remove(match.id)
        elif match.in_progress:
            self._save_clock(match)
        self._games.put_down(match.id)
