"""On a new visit, a game in progress waits until the player is ready. A reload goes straight on."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.router import Router
from minesweeper.app.stage.stage import Stage
from minesweeper.formats.origin import DAILY_BOARD


class NewVisit:
    """`is_stored` tells a game that was waiting from one that a link has just begun."""

    def __init__(
        self, stage: Stage, controller: Controller, router: Router, is_stored: bool
    ) -> None:
        self._controller = controller
        self._awaits_route = router.pending is not None
        if is_stored:
            controller.pause("away")
        stage.shown.connect(self._pause_linked_daily)

    def _pause_linked_daily(self) -> None:
        """Pause the daily board that the address asked for, which opens only after the start."""
        if self._awaits_route and self._controller.match.origin is DAILY_BOARD:
            self._controller.pause("away")
        self._awaits_route = False
