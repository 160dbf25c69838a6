"""What the buttons around the game do, where that takes more than one call."""

from minesweeper.app.game.controller import Controller
from minesweeper.app.game.opener import GameOpener
from minesweeper.app.game.requests import known_game
from minesweeper.app.stage.stage import Stage
from minesweeper.formats.origin import RETRY


class PlayCommands:
    def __init__(self, stage: Stage, controller: Controller, opener: GameOpener) -> None:
        self._stage = stage
        self._controller = controller
        self._opener = opener

    def validate(self) -> None:
        self._stage.scene.move("validate", 0)

    def undo(self) -> None:
        self._stage.scene.undo()

    def redo(self) -> None:
        self._stage.scene.redo()

    def toggle_pause(self) -> None:
        if self._controller.match.pause is None:
            self._controller.pause("by-player")
        else:
            self._controller.resume()
            self._stage.view.ask_for_focus()

    def play_again(self) -> None:
        save = self._controller.match.to_save()
        self._opener.open(known_game(save.cut_after(0)), "given-up")

    def play_on_from_scene(self) -> None:
        save = self._stage.scene.play_on()
        if save is not None:
            self._opener.open(known_game(save, origin=RETRY))
