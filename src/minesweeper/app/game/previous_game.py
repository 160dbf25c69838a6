"""Offers, for a moment, the way back to a game that was left in progress."""

from minesweeper.app.game.controller import Controller, Leaving
from minesweeper.app.game.match import Match
from minesweeper.app.game.opener import GameOpener
from minesweeper.app.game.presenter import Presenter
from minesweeper.app.ports import Clock
from minesweeper.app.stage.messages import Messages
from minesweeper.formats.game_record import GameRecord
from minesweeper.rules.game import Rings

_OFFER_MS = 20_000


class PreviousGame:
    """Its offer outlasts a daily board, and games left unplayed by arrowing through the levels."""

    def __init__(
        self,
        controller: Controller,
        presenter: Presenter,
        opener: GameOpener,
        messages: Messages,
        clock: Clock,
    ) -> None:
        self._opener = opener
        self._messages = messages
        self._game: GameRecord | None = None
        self._timer = clock.timer(self._withdraw)
        controller.left.connect(self._remember)
        presenter.introduced.connect(self._offer_again)  # Or the introduction would wipe it.
        controller.moved.connect(self._withdraw_after_move)

    def offer(self, game: GameRecord) -> None:
        self._game = game
        self._messages.offer_previous_game()
        self._timer.set(_OFFER_MS)

    def resume(self) -> None:
        if self._game is not None:
            self._opener.open(self._game)

    def _remember(self, match: Match, leaving: Leaving) -> None:
        if match.in_progress and leaving != "replaced" and not match.origin.is_detour:
            self._game = GameRecord(match.id, match.to_save(), match.address)

    def _offer_again(self, match: Match) -> None:
        """Offer the remembered game as another starts, but hold the offer during a detour."""
        if match.origin.is_detour:
            self._timer.clear()
            self._messages.withdraw_previous_game()
        elif self._game is not None and self._game.id != match.id:
            self.offer(self._game)
        else:
            self._withdraw()

    def _withdraw_after_move(self, match: Match, _: Rings) -> None:
        if not match.origin.is_detour:
            self._withdraw()

    def _withdraw(self) -> None:
        if self._game is not None:
            self._game = None
            self._timer.clear()
            self._messages.withdraw_previous_game()
