"""A position from elsewhere. It takes no moves, only Hint and Odds."""

from minesweeper.app.runner import TaskRunner
from minesweeper.app.stage.looks import game_looks
from minesweeper.app.stage.marks import MarkLayer
from minesweeper.app.stage.messages import Messages
from minesweeper.app.stage.prompt import Offer, Prompt
from minesweeper.app.stage.scene import Control, SceneName, Status
from minesweeper.app.stage.view import BoardView
from minesweeper.base.errors import InputError
from minesweeper.rules.game import game_from_position
from minesweeper.rules.move import MoveKind
from minesweeper.rules.position import Position
from minesweeper.solver.errors import ImpossibleError
from minesweeper.solver.odds import find_odds
from minesweeper.text.cells import CellLook
from minesweeper.text.files import only_a_position
from minesweeper.text.instruments import tag


class PositionScene:
    name: SceneName = "position"
    controls: tuple[Control, ...] = ("leave", "hint", "odds")

    def __init__(self, position: Position, messages: Messages) -> None:
        self.game = game_from_position(position)
        self._messages = messages

    def looks(self, cells: list[int]) -> list[CellLook]:
        return game_looks(self.game, cells)

    def status(self) -> Status:
        return Status("playing", 0, list(self.controls), [tag("position")])

    def last_played(self) -> None:
        return None

    def takes_moves(self) -> bool:
        return False

    def move(self, _kind: MoveKind, _cell: int, /) -> None:
        self._messages.say(only_a_position())

    def mark_assisted(self) -> None:
        """No game is at stake."""


class Study:
    def __init__(
        self,
        view: BoardView,
        layer: MarkLayer,
        prompt: Prompt,
        runner: TaskRunner,
        messages: Messages,
    ) -> None:
        self._view = view
        self._layer = layer
        self._prompt = prompt
        self._runner = runner
        self._messages = messages

    def show(self, position: Position, offer: Offer | None = None) -> None:
        self._messages.clear()
        self._view.show(PositionScene(position, self._messages))
        self._messages.say(only_a_position())
        self._prompt.offer(None, offer)
        self._runner.start("check", find_odds(position), lambda _: None, self._refuse)

    def _refuse(self, error: InputError) -> None:
        self._messages.refuse(error)
        if isinstance(error, ImpossibleError) and error.clue is not None:
            self._layer.show({error.clue: "circled"})
            self._view.point_at([error.clue])
