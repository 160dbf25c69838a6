"""What is said and offered around a daily board."""

from minesweeper.app.files.sharing import Sharing
from minesweeper.app.game.match import Match
from minesweeper.app.game.opener import GameOpener
from minesweeper.app.game.presenter import Presenter
from minesweeper.app.game.requests import LastShown
from minesweeper.app.stage.prompt import Offer
from minesweeper.app.stage.stage import Stage
from minesweeper.app.train.daily import day_of_match
from minesweeper.app.train.daily_log import DailyLog, streak
from minesweeper.formats.address import daily_address
from minesweeper.text import daily as words


class DailyPresenter:
    def __init__(
        self,
        stage: Stage,
        presenter: Presenter,
        opener: GameOpener,
        log: DailyLog,
        sharing: Sharing,
    ) -> None:
        self._stage = stage
        self._opener = opener
        self._log = log
        self._sharing = sharing
        presenter.introduced.connect(self._introduce)
        presenter.match_shown.connect(self._offer)
        log.ending_noted.connect(self._offer)

    def _introduce(self, match: Match) -> None:
        day = day_of_match(match)
        if day is not None and not match.moves:
            self._stage.messages.say(words.introduction(day, match.options))

    def _offer(self, match: Match) -> None:
        """Offer the way back to the player's own game, and at the end the result to copy."""
        day = day_of_match(match)
        if day is not None:
            days = self._log.attempts()
            label = words.copy_label(streak(days, self._log.today()))
            copy = Offer(label, lambda: self._copy_result(day))
            back = Offer(words.back_to_my_game(), lambda: self._opener.open(LastShown()))
            self._stage.prompt.offer(copy if match.game.over and day in days else None, back)

    def _copy_result(self, day: int) -> None:
        days, link = self._log.attempts(), self._sharing.link_to(daily_address(day))
        text = words.result_to_share(
            day, days[day], streak(days, day) if days[day].on_time else 0, link
        )
        self._sharing.copy(text, lambda: self._stage.messages.add(words.copied()))
