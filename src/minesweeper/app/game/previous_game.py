"""Keeps the way back to a game that was left in progress, until the new one is well under way."""

from minesweeper.app.game.controller import Controller, Leaving
from minesweeper.app.game.match import Match
from minesweeper.app.game.opener import GameOpener
from minesweeper.app.game.presenter import Presenter
from minesweeper.app.signals import Signal
from minesweeper.app.stage.stage import Stage
from minesweeper.app.storage.shown_games import ShownGames
from minesweeper.formats.game_record import GameRecord
from minesweeper.formats.origin import RETRY
from minesweeper.text import play

_MOVES_TO_SETTLE = 10  # After these, the player evidently meant to start the new game.


class PreviousGame:
    """Offers one game: the last that was left, unless that was barely begun and another was not."""

    def __init__(
        self,
        stage: Stage,
        controller: Controller,
        presenter: Presenter,
        opener: GameOpener,
        shown: ShownGames,
    ) -> None:
        self.changed: Signal[()] = Signal()
        self._stage = stage
        self._controller = controller
        self._opener = opener
        self._shown = shown
        self._game: GameRecord | None = None
        self._just_left: GameRecord | None = None
        self._moves_since = 0
        controller.left.connect(self._note_leaving)
        presenter.introduced.connect(self._choose_game)  # Or the introduction would wipe its words.
        controller.moved.connect(lambda match, _: self._count_move(match))

    @property
    def is_offered(self) -> bool:
        """Tell whether the button shows. Other scenes and detours have their own way back."""
        has_own_way = not self._stage.scene.is_match or self._controller.match.origin.is_detour
        return self._game is not None and not has_own_way

    def offer(self, game: GameRecord | None) -> None:
        self._game, self._moves_since = game, 0
        self._shown.note_previous(game.id if game else "")
        if self.is_offered:
            self._stage.messages.add(play.game_kept())
        self.changed.emit()

    def resume(self) -> None:
        if self._game is not None:
            self._opener.open(self._game)
            self._controller.resume()

    def _note_leaving(self, match: Match, leaving: Leaving) -> None:
        if match.in_progress and leaving != "replaced":
            self._just_left = GameRecord(match.id, match.to_save(), match.address)

    def _choose_game(self, match: Match) -> None:
        games = [game for game in (self._just_left, self._game) if game and game.id != match.id]
        self._just_left = None
        self.offer(max(games, key=_worth) if games else None)

    def _count_move(self, match: Match) -> None:
        self._moves_since += 1
        is_settled = self._moves_since >= _MOVES_TO_SETTLE or match.game.over
        if is_settled and self._game is not None and not match.origin.keeps_way_back:
            self.offer(None)


def _worth(game: GameRecord) -> int:
    """Rate a game that was left. All that are well under way rate alike, and a retry lowest."""
    return 0 if game.origin is RETRY else min(len(game.save.moves), _MOVES_TO_SETTLE)
