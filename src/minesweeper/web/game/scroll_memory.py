"""Takes the player back to the place on a scrolled board at which a match was left."""

from minesweeper.app.game.match import Match
from minesweeper.app.game.presenter import Presenter
from minesweeper.app.stage.stage import Stage
from minesweeper.web.stage.grid import Grid
from minesweeper.web.stage.viewport import Point, Viewport


class ScrollMemory:
    def __init__(
        self, stage: Stage, presenter: Presenter, viewport: Viewport, grid: Grid, match: Match
    ) -> None:
        self._stage = stage
        self._viewport = viewport
        self._grid = grid
        self._last_shown = _key_of(match)
        self._places: dict[str, tuple[Point, int]] = {}  # The frame's corner, and the cursor.
        stage.leaving.connect(self._remember)
        presenter.match_shown.connect(self._restore)

    def _remember(self) -> None:
        if self._stage.scene.is_match and self._viewport.overflows():
            self._places[self._last_shown] = self._viewport.place_in_corner(), self._grid.cursor

    def _restore(self, match: Match) -> None:
        self._last_shown = _key_of(match)
        if self._last_shown in self._places:
            corner, cursor = self._places.pop(self._last_shown)
            self._stage.view.point_at([])  # Not at the safe start, or the mine that went off.
            self._viewport.bring_to_corner(corner)
            if cursor != self._grid.cursor:
                self._grid.focus(cursor)


def _key_of(match: Match) -> str:
    """Name a match together with its size, which can change until the first reveal."""
    return f"{match.id} {match.options.size}"
