"""The instruments around the board: clock, counter, tags, and the scene's buttons."""

from typing import get_args

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.scene import PlayScene
from minesweeper.app.runner import TaskRunner
from minesweeper.app.stage.scene import MENU_CONTROLS, Control, Status
from minesweeper.app.stage.view import BoardView
from minesweeper.text.instruments import pause_label, tag, tag_line
from minesweeper.web.dom import by_id, set_aria, show
from minesweeper.web.stage.grid import Grid

_CONTROLS: tuple[Control, ...] = get_args(Control)


class Instruments:
    """Writing to the DOM is dear, so only changes are written."""

    def __init__(
        self,
        view: BoardView,
        controller: Controller,
        play: PlayScene,
        runner: TaskRunner,
        grid: Grid,
    ) -> None:
        self._view = view
        self._controller = controller
        self._play = play
        self._table = grid.table
        self._game = by_id("game")
        self._buttons = {control: by_id(control) for control in _CONTROLS}
        self._enabled = list(_CONTROLS)
        self._written: dict[str, object] = {}
        self._refresh()
        for signal in (view.changed, view.ripple_finished, runner.changed):
            signal.connect(self._refresh)
        for match_signal in (controller.assisted, controller.ticked):
            match_signal.connect(lambda _: self._refresh())

    def _refresh(self) -> None:
        view, scene = self._view, self._view.scene
        status, shape = scene.status(), view.board.shape
        self._text("mines-left", str(scene.game.counter))
        self._text("clock", str(status.elapsed_ms // 1000))
        tags = status.tags if shape == "flat" else [*status.tags, tag(shape)]
        if self._differs("tags", tags):
            by_id("tags").textContent = tag_line(tags)
        self._show_controls(status)
        peeking, busy = self._play.peeked is not None, view.rippling or self._controller.dealing
        if self._differs("peeking", peeking):
            set_aria(self._buttons["cheat"], "pressed", peeking)
        if self._differs("looks-done", status.looks_done):
            self._buttons["validate"].toggleAttribute("data-done", status.looks_done)
        if self._differs("busy", busy):
            set_aria(self._table, "busy", busy)
        if self._differs("state", status.state):
            self._text("pause-label", pause_label(status.state == "paused"))
            self._game.setAttribute("data-state", status.state)
            self._table.setAttribute("data-state", status.state)

    def _show_controls(self, status: Status) -> None:
        scene = self._view.scene
        if self._differs("scene", scene.name):
            self._game.setAttribute("data-scene", scene.name)
            for control, button in self._buttons.items():
                show(button, control in scene.controls or control in MENU_CONTROLS)
        if status.enabled != self._enabled:
            self._game.setAttribute("data-can", " ".join(status.enabled))
            for control in set(status.enabled) ^ set(self._enabled):
                self._buttons[control].toggleAttribute("disabled", control not in status.enabled)
            self._enabled = status.enabled

    def _text(self, name: str, text: str) -> None:
        if self._differs(name, text):
            by_id(name).textContent = text

    def _differs(self, name: str, value: object) -> bool:
        differs = name not in self._written or self._written[name] != value
        self._written[name] = value
        return differs
